"""What a topic means at this moment of a game. It sees only what everyone can see."""

from collections.abc import Callable, Sequence

from canasta_engine.melds import count_canastas, enough_to_go_out
from canasta_engine.refusals import Topic
from canasta_engine.views import PublicView
from canasta_engine.wording import a_card, canastas_needed, counted, listed, rank_plural

# Each takes the view, a side and what to call that side.
_SideFact = Callable[[PublicView, int, str], str]


def true_now(
    topic: Topic | None, view: PublicView, side: int | None, side_names: Sequence[str] = ()
) -> list[str]:
    """For a player of `side`, or for a spectator if it is None, who hears of every side by name."""
    if view.ending:
        return []
    names = side_names or [f"Side {number + 1}" for number in range(view.rules.sides)]
    sides = dict(enumerate(names[: view.rules.sides])) if side is None else {side: "Your side"}
    lines = [fact(view) for fact in _TABLE_FACTS.get(topic, ())]
    for fact in _SIDE_FACTS.get(topic, ()):
        lines += [fact(view, number, name) for number, name in sides.items()]
    return [line for line in lines if line]


def _pile(view: PublicView) -> str:
    pile = view.pile
    if pile.top is None:
        return "The pile is empty."
    blocked = ", so it cannot be taken" if pile.blocked else ""
    return f"The pile has {counted(pile.size, 'card')}, with {a_card(pile.top)} on top{blocked}."


def _freeze(view: PublicView) -> str:
    if view.pile.freezer:
        return f"The pile is frozen by {a_card(view.pile.freezer)}."
    frozen_for_some = any(view.frozen_for(side) for side in range(view.rules.sides))
    return "No card is freezing the pile." if frozen_for_some else "The pile is not frozen."


def _stock(view: PublicView) -> str:
    left = view.stock_size
    return f"The stock has {counted(left, 'card')} left." if left else "The stock is empty."


def _round(view: PublicView) -> str:
    rounds = view.rules.rounds
    of = f" of {rounds}" if rounds and view.round_number <= rounds else ""
    return f"This is round {view.round_number}{of}."


def _question(view: PublicView) -> str:
    question = view.turn.question
    if question == "open":
        return "“May I go out?” is waiting for its answer."
    return f"The answer to “May I go out?” is {question} for this turn." if question else ""


def _minimum(view: PublicView, side: int, name: str) -> str:
    need = view.minimum(side)
    return f"{name} needs {need} to open." if need else f"{name} has opened."


def _unopened(view: PublicView, side: int, name: str) -> str:
    if view.melds[side]:
        return ""
    frozen = ", and the pile is frozen for it until then" if view.rules.frozen_until_opened else ""
    return f"{name} needs {view.minimum(side)} to open{frozen}."


def _melds(view: PublicView, side: int, name: str) -> str:
    ranks = [rank_plural(meld.rank) for meld in view.melds[side]]
    return f"{name} has melded {listed(ranks)}." if ranks else _minimum(view, side, name)


def _canastas(view: PublicView, side: int, name: str) -> str:
    rules, melds = view.rules, view.melds[side]
    counts = zip(count_canastas(rules, melds), ("natural", "mixed"), strict=True)
    made = listed([counted(number, f"{kind} canasta") for number, kind in counts if number])
    if enough_to_go_out(rules, melds):
        return f"{name} has {made}, which is enough to go out."
    return f"{name} has {made or 'no canasta'}; going out needs {canastas_needed(rules)}."


def _red_threes(view: PublicView, side: int, name: str) -> str:
    number = len(view.red_threes[side])
    if not number:
        return f"{name} has no red threes."
    bonus = view.rules.red_three_bonuses[number - 1]
    worth = f"worth {bonus:,}" if view.melds[side] else f"costing {bonus:,} unless it melds"
    return f"{name} has {counted(number, 'red three')}, {worth}."


def _total(view: PublicView, side: int, name: str) -> str:
    return f"{name} began this round with {counted(view.totals[side], 'point')}."


_TABLE_FACTS: dict[Topic | None, tuple[Callable[[PublicView], str], ...]] = {
    None: (_freeze,),
    Topic.TURN: (_stock,),
    Topic.TAKING_PILE: (_pile, _freeze),
    Topic.FROZEN_PILE: (_freeze, _pile),
    Topic.ONE_CARD_PILE: (_pile,),
    Topic.BLACK_THREES: (_pile,),
    Topic.GOING_OUT: (_question,),
    Topic.ASKING_PARTNER: (_question,),
    Topic.STOCK_EXHAUSTED: (_stock,),
    Topic.GAME_END: (_round,),
}
_SIDE_FACTS: dict[Topic | None, tuple[_SideFact, ...]] = {
    None: (_unopened,),
    Topic.OBJECT: (_total,),
    Topic.CARD_VALUES: (_unopened,),
    Topic.MELDS: (_melds,),
    Topic.CANASTAS: (_canastas,),
    Topic.INITIAL_MELD: (_minimum,),
    Topic.TAKING_PILE: (_unopened,),
    Topic.FROZEN_PILE: (_unopened,),
    Topic.RED_THREES: (_red_threes,),
    Topic.GOING_OUT: (_canastas,),
    Topic.ASKING_PARTNER: (_canastas,),
    Topic.SCORING: (_total,),
    Topic.GAME_END: (_total,),
}
