"""A meld, and what makes one legal."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from canasta_engine.cards import WILD_MELD, Cards, Rank
from canasta_engine.refusals import IllegalMove, Topic
from canasta_engine.rulesets import RuleSet
from canasta_engine.wording import counted, meld_plural, rank_plural

MIN_SIZE = 3
MIN_NATURALS = 2
JOKERS_FOR_BONUS = 4

Kind = Literal["natural", "mixed", "wild", "sevens", "aces"]
PURE_KINDS: dict[Rank, Kind] = {Rank.SEVEN: "sevens", Rank.ACE: "aces"}
_WILD_SHARES = {
    "as_many": "no more wild cards than natural ones",
    "fewer": "more natural cards than wild ones",
    "half": "at least 2 natural cards for each wild one",
}


@dataclass(frozen=True, slots=True)
class Meld:
    """Cards of one rank with their wilds: on the table, or on their way there in a move."""

    rank: Rank
    cards: Cards

    @property
    def wilds(self) -> int:
        return _wilds_in(self.cards)

    @property
    def naturals(self) -> int:
        return len(self.cards) - self.wilds

    def is_canasta(self, rules: RuleSet) -> bool:
        return len(self.cards) >= rules.canasta_size

    def is_closed(self, rules: RuleSet) -> bool:
        return rules.after_canasta != "grows" and self.is_canasta(rules)

    def kind(self, rules: RuleSet) -> Kind:
        if self.rank is WILD_MELD:
            return "wild"
        if self.wilds:
            return "mixed"
        return PURE_KINDS.get(self.rank, "natural") if rules.pure_sevens_and_aces else "natural"

    def bonus(self, rules: RuleSet) -> int:
        """Beside its cards' values. Negative for an unfinished meld that has a penalty."""
        if not self.is_canasta(rules):
            if self.rank is WILD_MELD:
                return -rules.unfinished_wilds_penalty
            pure = rules.unfinished_pure_penalty and self.kind(rules) in PURE_KINDS.values()
            return -rules.unfinished_pure_penalty if pure else 0
        match self.kind(rules):
            case "natural":
                return rules.natural_canasta_bonus
            case "mixed":
                return rules.mixed_canasta_bonus
            case "sevens" | "aces":
                return rules.pure_canasta_bonus
            case "wild":
                jokers = sum([card.rank is Rank.JOKER for card in self.cards])
                if jokers >= JOKERS_FOR_BONUS:
                    return rules.jokers_canasta_bonus or rules.wild_canasta_bonus
                return (not jokers and rules.twos_canasta_bonus) or rules.wild_canasta_bonus


Melds = tuple[Meld, ...]


@lru_cache(maxsize=4096)
def _wilds_in(cards: Cards) -> int:
    """The searches ask this of the same few melds over and over."""
    return sum([card.is_wild for card in cards])


def joined(melds: Iterable[Meld]) -> dict[Rank, Meld]:
    """One meld a rank."""
    ranks: dict[Rank, Meld] = {}
    for meld in melds:
        earlier = ranks.get(meld.rank)
        ranks[meld.rank] = Meld(meld.rank, earlier.cards + meld.cards) if earlier else meld
    return ranks


def count_canastas(rules: RuleSet, melds: Iterable[Meld]) -> tuple[int, int]:
    """Natural, then mixed. A wild canasta is neither."""
    mixed = [m.wilds > 0 for m in melds if m.is_canasta(rules) and m.rank is not WILD_MELD]
    return mixed.count(False), mixed.count(True)


def enough_to_go_out(rules: RuleSet, melds: Melds) -> bool:
    canastas = [meld for meld in melds if meld.is_canasta(rules)]
    if len(canastas) < rules.canastas_to_go_out + rules.wild_canastas_to_go_out:
        return False
    natural, mixed = count_canastas(rules, canastas)
    return (
        natural >= rules.natural_canastas_to_go_out
        and mixed >= rules.mixed_canastas_to_go_out
        and len(canastas) - natural - mixed >= rules.wild_canastas_to_go_out
    )


def check_one_rank(meld: Meld) -> None:
    for card in meld.cards:
        if card.is_red_three:
            raise IllegalMove(Topic.RED_THREES, "Red threes are never melded.")
        if not card.is_wild and card.rank is not meld.rank:
            raise IllegalMove(
                Topic.MELDS,
                f"A meld is all of one rank: {rank_plural(card.rank)} "
                f"cannot go with {meld_plural(meld.rank)}.",
            )


def has_shape(rules: RuleSet, meld: Meld) -> bool:
    try:
        check_shape(rules, meld)
    except IllegalMove:
        return False
    return True


def check_shape(rules: RuleSet, meld: Meld) -> None:
    """Test a whole meld, as it would lie on the table."""
    wilds, size = meld.wilds, len(meld.cards)
    if rules.wild_melds and meld.rank is WILD_MELD:
        if size < MIN_SIZE:
            raise IllegalMove(
                Topic.WILD_MELDS,
                f"A meld of wild cards needs {MIN_SIZE} of them; yours would have {size}.",
            )
        return
    naturals = size - wilds
    if not naturals:
        raise IllegalMove(
            Topic.WILD_CARDS,
            f"Wild cards cannot start a meld: it needs {MIN_NATURALS} natural cards, "
            f"and your side has no meld of {rank_plural(meld.rank)}.",
        )
    if meld.rank is Rank.THREE and wilds:
        raise IllegalMove(Topic.BLACK_THREES, "Black threes are melded without wild cards.")
    if wilds and rules.pure_sevens_and_aces and meld.rank is Rank.SEVEN:
        raise IllegalMove(Topic.SEVENS_AND_ACES, "Sevens are melded without wild cards.")
    if size < MIN_SIZE:
        raise IllegalMove(
            Topic.MELDS,
            f"A new meld needs {MIN_SIZE} cards of one rank; "
            f"your {rank_plural(meld.rank)} would have {size}.",
        )
    if naturals < MIN_NATURALS:
        raise IllegalMove(
            Topic.WILD_CARDS,
            f"A meld needs {MIN_NATURALS} natural cards; "
            f"your {rank_plural(meld.rank)} would have {naturals}.",
        )
    if wilds > rules.wild_limit(naturals):
        limit = (
            _WILD_SHARES[rules.wild_share]
            if rules.max_wilds is None
            else f"at most {counted(rules.max_wilds, 'wild card')}"
        )
        raise IllegalMove(
            Topic.WILD_CARDS,
            f"A meld holds {limit}; your {rank_plural(meld.rank)} "
            f"would have {wilds} wild and {naturals} natural.",
        )
