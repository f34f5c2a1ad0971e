"""Finds a move that leaves at most one card, whenever there is one."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from canasta_engine.cards import Rank
from canasta_engine.laying import bar_from_partner, check_laying
from canasta_engine.moves import Lay, Take
from canasta_engine.plans import Count, Planner
from canasta_engine.refusals import IllegalMove
from canasta_engine.views import SeatView


def ways_out(view: SeatView, *, taking: bool = False) -> Iterator[Take | Lay]:
    """Legal apart from their timing, which the caller checks."""
    if bar_from_partner(view):
        return
    planner = Planner.of(view, taking=taking)
    for naturals, wilds in _all_or_all_but_one(planner):
        ranges = {rank: planner.wild_range(rank, count) for rank, count in naturals.items()}
        if planner.spread_wilds(naturals, ranges, wilds) is None:
            continue
        for narrowed in _with_canastas(planner, naturals, ranges):
            plans = (
                planner.spread_wilds(naturals, choice, wilds)
                for choice in _concealed_first(planner, naturals, narrowed)
            )
            plan = next(filter(None, plans), None)
            if plan is None:
                continue
            move = planner.move(plan)
            try:
                check_laying(view, move)
            except IllegalMove:
                continue
            yield move


def _all_or_all_but_one(planner: Planner) -> Iterator[tuple[dict[Rank, int], int]]:
    """The naturals of each rank, and the wilds, that would have to go down."""
    brought = planner.hand_size - len(planner.view.hand)
    held = {rank: len(cards) for rank, cards in planner.naturals.items()}
    strays = [rank for rank, count in held.items() if not planner.wild_range(rank, count)]
    if brought + len(strays) > 1:
        return
    untouched = dict.fromkeys(planner.down, 0)
    wilds = len(planner.wilds)
    yield untouched | held, wilds
    if brought:
        return
    for kept in strays or held:
        rest = {rank: count - (rank is kept) for rank, count in held.items()}
        yield untouched | {rank: count for rank, count in rest.items() if count}, wilds
    if wilds:
        yield untouched | held, wilds - 1


def _with_canastas(
    planner: Planner, naturals: Mapping[Rank, int], ranges: Mapping[Rank, range]
) -> Iterator[dict[Rank, range]]:
    """The ranges, narrowed in each way that gives the side the canastas it needs."""
    rules = planner.view.rules
    natural: dict[Rank, range] = {}
    mixed: dict[Rank, range] = {}
    either: dict[Rank, range] = {}
    for rank, allowed in ranges.items():
        short = rules.canasta_size - planner.size(rank, naturals[rank])
        if enough := range(max(allowed.start, short), allowed.stop):
            either[rank] = enough
            has_wilds = planner.down.get(rank, Count()).wilds > 0
            if 0 in enough and not has_wilds:
                natural[rank] = range(1)
            if with_wild := range(max(enough.start, 0 if has_wilds else 1), enough.stop):
                mixed[rank] = with_wild

    named = rules.natural_canastas_to_go_out + rules.mixed_canastas_to_go_out
    for first in combinations(natural, rules.natural_canastas_to_go_out):
        unused = [rank for rank in mixed if rank not in first]
        for second in combinations(unused, rules.mixed_canastas_to_go_out):
            others = [rank for rank in either if rank not in first + second]
            for third in combinations(others, max(rules.canastas_to_go_out - named, 0)):
                yield {
                    **ranges,
                    **{rank: natural[rank] for rank in first},
                    **{rank: mixed[rank] for rank in second},
                    **{rank: either[rank] for rank in third},
                }


def _concealed_first(
    planner: Planner, naturals: Mapping[Rank, int], ranges: dict[Rank, range]
) -> Iterator[dict[Rank, range]]:
    view = planner.view
    older = [meld.rank for meld in view.melds if meld.rank not in view.table.turn.ranks_started]
    if (
        view.rules.concealed_bonus is not None
        and view.seat not in view.table.melded_earlier
        and all(not naturals[rank] and 0 in ranges[rank] for rank in older)
    ):
        yield ranges | dict.fromkeys(older, range(1))
    yield ranges
