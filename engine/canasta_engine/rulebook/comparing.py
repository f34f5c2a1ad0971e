"""How rule sets differ, option by option."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from canasta_engine.refusals import Topic
from canasta_engine.rulebook.entries import Entry
from canasta_engine.rulebook.text import phrases
from canasta_engine.rulesets import RuleSet
from canasta_engine.wording import canastas_needed

MOST_RELATED = 5


@dataclass(frozen=True, slots=True)
class Point:
    """Something in which rule sets can differ. Every option must show in at least one."""

    topic: Topic
    label: str
    value: Callable[[RuleSet], str | int]

    def of(self, rules: RuleSet) -> str:
        value = self.value(rules)
        if isinstance(value, bool):
            return "yes" if value else "no"
        return value if isinstance(value, str) else f"{value:,}"


_ASKING = {"binding": "optional, and the answer binds", "required": "a yes is needed to go out"}

POINTS = (
    Point(Topic.OBJECT, "Players", lambda rules: f"{rules.seats} in {rules.sides} sides"),
    Point(Topic.DEAL, "Packs", lambda rules: rules.packs),
    Point(Topic.DEAL, "Cards dealt to each player", lambda rules: rules.hand_size),
    Point(
        Topic.UPCARD,
        "A black three turned up at the deal is covered",
        lambda rules: rules.black_three_upcard_covered,
    ),
    Point(Topic.WILD_CARDS, "A meld holds", phrases.wild_limit),
    Point(Topic.CANASTAS, "Cards in a canasta", lambda rules: rules.canasta_size),
    Point(Topic.FROZEN_PILE, "The pile is frozen by", phrases.freezers),
    Point(
        Topic.FROZEN_PILE,
        "The pile is frozen until your side opens",
        lambda rules: rules.frozen_until_opened,
    ),
    Point(
        Topic.FROZEN_PILE,
        "Wild cards may join the pair that takes a frozen pile",
        lambda rules: rules.wilds_with_frozen_take,
    ),
    Point(
        Topic.ONE_CARD_PILE,
        "A one-card hand may take a one-card pile",
        lambda rules: rules.one_card_takes_one_card,
    ),
    Point(Topic.INITIAL_MELD, "Opening minimums", phrases.minimums),
    Point(Topic.INITIAL_MELD, "Opening minimum below zero", lambda rules: rules.minimum_below_zero),
    Point(Topic.GOING_OUT, "Going out needs", canastas_needed),
    Point(Topic.ASKING_PARTNER, "Asking your partner", lambda rules: _ASKING[rules.asking]),
    Point(Topic.CANASTAS, "A natural canasta earns", lambda rules: rules.natural_canasta_bonus),
    Point(Topic.CANASTAS, "A mixed canasta earns", lambda rules: rules.mixed_canasta_bonus),
    Point(Topic.GOING_OUT, "Going out earns", lambda rules: rules.going_out_bonus),
    Point(
        Topic.CONCEALED,
        "Going out concealed earns",
        lambda rules: rules.concealed_bonus or "nothing extra",
    ),
    Point(Topic.RED_THREES, "Red threes earn", phrases.red_three_scores),
    Point(Topic.GAME_END, "The game ends", phrases.finish),
)


def points_of_difference(rule_sets: Sequence[RuleSet]) -> list[Point]:
    return [point for point in POINTS if len({point.of(rules) for rules in rule_sets}) > 1]


def differences(first: RuleSet, second: RuleSet) -> Entry:
    points = points_of_difference((first, second))
    lines = [
        f"- {point.label}: {point.of(first)} ({first.title}); {point.of(second)} ({second.title})."
        for point in points
    ]
    lines.append("All else is the same." if points else "These rules are the same.")
    related = tuple(dict.fromkeys(point.topic for point in points))[:MOST_RELATED]
    return Entry(
        None, f"{first.title} and {second.title} compared", "\n".join(lines), related, first
    )
