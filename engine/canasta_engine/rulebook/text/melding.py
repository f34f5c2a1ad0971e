"""Melds, wild cards, canastas, opening and threes."""

from itertools import pairwise

from canasta_engine.cards import RANK_VALUES, Rank
from canasta_engine.melds import MIN_NATURALS, MIN_SIZE
from canasta_engine.rulebook.text import phrases
from canasta_engine.rulesets import RuleSet
from canasta_engine.wording import canastas_needed


def melds(rules: RuleSet) -> list[str]:
    return [
        f"A meld is {MIN_SIZE} or more cards of one rank, from 4s up to aces, laid face up. Suits "
        "do not matter, and runs such as 5-6-7 are not melds.",
        f"It needs at least {MIN_NATURALS} natural cards, and holds {phrases.wild_limit(rules)}.",
        "Partners share their melds. In your turn you may add any number of cards to them, but "
        "never to your opponents'.",
        "A side has only one meld of each rank, so more cards of that rank join it. Your "
        "opponents may meld the same rank.",
        "Once on the table, a card is never moved or taken back.",
    ]


def wild_cards(rules: RuleSet) -> list[str]:
    return [
        f"Jokers ({RANK_VALUES[Rank.JOKER]} points) and 2s ({RANK_VALUES[Rank.TWO]} points) are "
        "wild: they stand in for any rank but threes. Cards from 4 to ace are called natural.",
        f"A meld or canasta holds {phrases.wild_limit(rules)}, and needs at least {MIN_NATURALS} "
        "natural cards. So there is no meld or canasta of wild cards alone.",
        "A melded wild card stays put: you cannot swap it, move it or take it back. Adding one to "
        "a natural canasta makes it mixed.",
        "You may discard a wild card, even as your last card. It freezes the pile.",
    ]


def canastas(rules: RuleSet) -> list[str]:
    return [
        f"A canasta, or book, is a meld of {rules.canasta_size} or more cards.",
        f"A natural canasta (clean, pure or red) has no wild card and earns "
        f"{rules.natural_canasta_bonus:,}. A mixed one (dirty or black) has at least one and earns "
        f"{rules.mixed_canasta_bonus:,}. Its cards score as well.",
        f"Like any meld, it holds {phrases.wild_limit(rules)}.",
        "You may go on adding to a canasta. Extra cards score only their own value and never make "
        "a second canasta. A wild card added to a natural canasta makes it mixed for good.",
        f"Your side may make as many as it can, and needs {canastas_needed(rules)} to go out.",
    ]


def initial_meld(rules: RuleSet) -> list[str]:
    starts = [start for start, _ in rules.opening_minimums]
    spans = [f"{start:,} to {end - 5:,}" for start, end in pairwise(starts)]
    spans.append(f"{starts[-1]:,} or more")
    return [
        "To open, or go down, your side's first melds of each round must reach a minimum. It "
        "depends on your side's total when the round began:",
        f"- Below {starts[0]:,}: you need {rules.minimum_below_zero}",
        *[
            f"- {span}: you need {need}"
            for span, (_, need) in zip(spans, rules.opening_minimums, strict=True)
        ],
        "Several melds may make it up, laid in one move. Card values count, wild cards included; "
        "red threes and canasta bonuses do not.",
        "You may open by taking the pile: its top card counts, but the buried cards do not."
        + (" That takes a natural pair." if rules.frozen_until_opened else ""),
        "Once either partner has opened, both may meld with no minimum.",
        ""
        if rules.concealed_bonus is None
        else "Going out concealed after a draw from the stock needs no minimum.",
    ]


def red_threes(rules: RuleSet) -> list[str]:
    return [
        f"Red threes (hearts and diamonds) are bonus cards: {phrases.red_three_scores(rules)}. If "
        "your side has no meld when the round ends, they count against you instead.",
        "One that is dealt or drawn is laid down for you at once and replaced from the stock. One "
        "that comes with the pile is laid down but not replaced.",
        "They are never held, melded or discarded, and do not count toward opening.",
        "One turned up at the deal is covered, and "
        + ("freezes the pile." if rules.red_three_freezes else "does not freeze the pile."),
        "If the last card of the stock is a red three, the round ends at once.",
    ]


def black_threes(rules: RuleSet) -> list[str]:
    return [
        "A black three (spades or clubs) is a stop card: discard one, and the next player cannot "
        "take the pile, even with black threes in hand.",
        "It does not freeze the pile. Once it is covered, it does nothing.",
        f"You may meld black threes only as you go out, with at most one card left to discard: "
        f"{MIN_SIZE} or more together, and no wild card.",
        f"Each is worth {RANK_VALUES[Rank.THREE]} points, for you if melded and against you if "
        "left in your hand.",
    ]
