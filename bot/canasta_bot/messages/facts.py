"""The cards on the table and in a hand, in words. Pictures add no fact to these."""

from collections.abc import Iterable

from canasta_bot.pictures import SIDE_NAMES
from canasta_engine.cards import Card, Rank, by_rank
from canasta_engine.melds import Meld
from canasta_engine.rulesets import RuleSet
from canasta_engine.views import PublicView, SeatView
from canasta_engine.wording import a_card, counted, rank_plural, rank_sign, rank_word

_MOST_SPELLED_OUT = 4
_NUMBER_WORDS = {
    Rank.TEN: "ten",
    Rank.NINE: "nine",
    Rank.EIGHT: "eight",
    Rank.SEVEN: "seven",
    Rank.SIX: "six",
    Rank.FIVE: "five",
    Rank.FOUR: "four",
    Rank.TWO: "two",
}


def so_many(number: int, rank: Rank) -> str:
    """ "7 nines", since "7 9s" is hard on the eye and on the ear."""
    word = _NUMBER_WORDS.get(rank) or rank_word(rank)
    return f"{number} sixes" if rank is Rank.SIX and number != 1 else counted(number, word)


def card_name(card: Card) -> str:
    """In words: Discord turns ♠ and ♣ into black emoji, which vanish on a dark ground."""
    rank = "3" if card.rank is Rank.THREE else rank_word(card.rank)
    return f"{rank} of {card.suit.name.lower()}" if card.suit else rank


def rank_runs(cards: Iterable[Card]) -> list[str]:
    """ "K K K" for each rank, or "K×6" when that would be too long to count."""
    return [
        f"{rank_sign(rank)}×{len(run)}"
        if len(run) > _MOST_SPELLED_OUT
        else " ".join([rank_sign(rank)] * len(run))
        for rank, run in by_rank(cards).items()
    ]


def hand_text(cards: Iterable[Card]) -> str:
    """A line never breaks inside a rank."""
    return " · ".join(run.replace(" ", "\N{NO-BREAK SPACE}") for run in rank_runs(cards))


def group_text(group: Meld) -> str:
    text = " ".join(rank_runs(sorted(group.cards, key=lambda card: card.is_wild)))
    return text if group.naturals else f"{text} on {rank_plural(group.rank)}"


def groups_text(groups: Iterable[Meld]) -> str:
    return " + ".join(group_text(group) for group in groups)


def canasta_kind(meld: Meld) -> str:
    return "mixed" if meld.wilds else "natural"


def side_lines(view: PublicView, side: int) -> list[str]:
    canastas = [meld for meld in view.melds[side] if meld.is_canasta(view.rules)]
    others = [meld for meld in view.melds[side] if meld not in canastas]
    lines = []
    if view.minimum(side):
        lines.append(f"Needs {view.minimum(side)} to open")
    if canastas:
        lines.append("Canastas: " + ", ".join(_meld_text(view.rules, meld) for meld in canastas))
    if others:
        lines.append("Melds: " + ", ".join(_meld_text(view.rules, meld) for meld in others))
    if view.red_threes[side]:
        lines.append(f"Red threes: {len(view.red_threes[side])}")
    return lines


def pile_line(view: PublicView) -> str:
    pile = view.pile
    if pile.top is None:
        return "Pile: empty"
    states = []
    if pile.blocked:
        states.append("blocked")
    if pile.freezer:
        states.append(f"frozen by {a_card(pile.freezer)}")
    elif frozen := [SIDE_NAMES[s] for s in range(view.rules.sides) if view.frozen_for(s)]:
        states.append(f"frozen for {' and '.join(frozen)}")
    return ", ".join(
        [f"Pile: **{card_name(pile.top)}** on top", counted(pile.size, "card"), *states]
    )


def stock_line(view: PublicView) -> str:
    return f"Stock: {counted(view.stock_size, 'card') if view.stock_size else 'empty'}"


def spoken_table(view: PublicView) -> str:
    sides = [
        ". ".join([f"{SIDE_NAMES[side]}: {counted(total, 'point')}", *side_lines(view, side)])
        for side, total in enumerate(view.totals)
    ]
    return ". ".join([pile_line(view), stock_line(view), *sides]).replace("**", "") + "."


def hand_words(view: SeatView) -> str:
    return ", ".join(so_many(len(run), rank) for rank, run in by_rank(view.hand).items())


def _meld_text(rules: RuleSet, meld: Meld) -> str:
    notes = [canasta_kind(meld)] if meld.is_canasta(rules) else []
    if meld.wilds:
        notes.append(f"{meld.wilds} wild")
    return so_many(len(meld.cards), meld.rank) + (f" ({', '.join(notes)})" if notes else "")
