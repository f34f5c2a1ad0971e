"""Parts of sentences that the topics, the quick guide and the comparison share."""

from canasta_engine.cards import RANK_VALUES, Rank
from canasta_engine.rulesets import RuleSet
from canasta_engine.wording import counted, listed, rank_plural


def card_values() -> list[str]:
    """ "aces and 2s: 20", highest first."""
    ranks: dict[int, list[Rank]] = {}
    for rank, value in RANK_VALUES.items():
        ranks.setdefault(value, []).append(rank)
    return [
        f"{listed([rank_plural(rank) for rank in ranks[value]])}: {value}"
        for value in sorted(ranks, reverse=True)
    ]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def covered_upcards(rules: RuleSet) -> str:
    black = ["a black three"] if rules.black_three_upcard_covered else []
    return listed(["a wild card", "a red three", *black], "or")


def freezers(rules: RuleSet) -> str:
    return "a wild card or a red three" if rules.red_three_freezes else "a wild card"


def wild_limit(rules: RuleSet) -> str:
    if rules.max_wilds is None:
        return "no more wild cards than natural cards"
    return f"at most {counted(rules.max_wilds, 'wild card')}"


def minimums(rules: RuleSet) -> str:
    """ "50 from 0 points, 90 from 1,500 points and ..."."""
    return listed([f"{need} from {start:,} points" for start, need in rules.opening_minimums])


def red_three_scores(rules: RuleSet) -> str:
    """ "100 each, or 800 for all 4"."""
    each, most = rules.red_three_bonuses[0], len(rules.red_three_bonuses)
    special = [
        f"{bonus:,} for {'all ' if number == most else ''}{number}"
        for number, bonus in enumerate(rules.red_three_bonuses, 1)
        if bonus != each * number
    ]
    return ", or ".join([f"{each:,} each", *special])


def finish(rules: RuleSet) -> str:
    """When the game ends: "after 4 rounds"."""
    ends = []
    if rules.target_score is not None:
        ends.append(f"when a side has {rules.target_score:,} points or more at the end of a round")
    if rules.rounds is not None:
        ends.append(f"after {counted(rules.rounds, 'round')}")
    return listed(ends, "or") or "when the players choose to stop"
