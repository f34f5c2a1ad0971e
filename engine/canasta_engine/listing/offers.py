"""Legal takes and melds with what they would do, best first."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, islice

from canasta_engine.cards import Rank
from canasta_engine.laying import CARDS_TO_KEEP, Laying, check_pile_on_offer, preview
from canasta_engine.legality import check_timing, is_legal, refusal_of
from canasta_engine.listing.additions import meld_plans, take_plans
from canasta_engine.listing.openings import opening_plans
from canasta_engine.melds import count_canastas
from canasta_engine.moves import Ask, Lay, Take
from canasta_engine.plans import Count, Planner
from canasta_engine.refusals import IllegalMove, Topic
from canasta_engine.views import SeatView
from canasta_engine.ways_out import ways_out

_WAYS_OUT_WEIGHED = 24
_WAYS_OUT_OFFERED = 2
# What a wild card in the hand is taken to be worth when offers are ranked.
_WORTH_OF_A_WILD = 80


@dataclass(frozen=True, slots=True)
class Offer:
    move: Take | Lay
    laying: Laying

    @property
    def goes_out(self) -> bool:
        return self.laying.cards_left < CARDS_TO_KEEP


def takes(view: SeatView) -> list[Offer]:
    """Empty only if the pile cannot be taken."""
    try:
        check_timing(view, Take)
        top = check_pile_on_offer(view)
    except IllegalMove:
        return []
    planner = Planner.of(view, taking=True)
    plans = opening_plans(planner) if view.minimum else take_plans(planner, top.rank)
    return _ranked(view, ways_out(view, taking=True), map(planner.move, plans))


def melds(view: SeatView) -> list[Offer]:
    """Ways out, then openings or additions."""
    try:
        check_timing(view, Lay)
    except IllegalMove:
        return []
    planner = Planner.of(view)
    plans = opening_plans(planner) if view.minimum else meld_plans(planner)
    return _ranked(view, ways_out(view), map(planner.move, plans))


def worth_asking(view: SeatView) -> bool:
    """The player may ask, and could go out after a yes."""
    if not is_legal(view, Ask()):
        return False
    turn = view.table.turn
    allowed = replace(view, table=replace(view.table, turn=replace(turn, question="yes")))
    if turn.drew_from:
        return len(view.hand) == 1 or any(ways_out(allowed))
    return not takes(view) and bool(takes(allowed))


def why_no_take(view: SeatView) -> IllegalMove:
    """For a seat that `takes` has nothing for: what is wrong with its best attempt."""
    top = view.table.pile.top
    planner = Planner.of(view, taking=True)
    attempt = Take()
    if top and not view.table.pile.blocked:
        held = planner.held(top.rank)
        wilds = planner.wild_range(top.rank, held).start
        frozen = view.table.frozen_for(view.side)
        if frozen or (held and wilds <= len(planner.wilds)):
            attempt = Take(planner.groups({top.rank: Count(held, wilds)}))
    refusal = refusal_of(view, attempt)
    if refusal is None or refusal.topic is Topic.INITIAL_MELD:
        return IllegalMove(
            Topic.INITIAL_MELD,
            f"Taking the pile must open for your side, and your cards cannot make "
            f"{view.minimum} with the top card.",
        )
    return refusal


def _ranked(view: SeatView, out: Iterable[Take | Lay], others: Iterable[Take | Lay]) -> list[Offer]:
    offers: dict[frozenset[tuple[Rank, int, int]], Offer] = {}
    for move in chain(islice(out, _WAYS_OUT_WEIGHED), others):
        shape = frozenset([(group.rank, len(group.cards), group.wilds) for group in move.groups])
        if shape not in offers and is_legal(view, move):
            offers[shape] = Offer(move, preview(view, move))
    best_first = sorted(offers.values(), key=lambda offer: -_merit(view, offer))
    going_out = [offer for offer in best_first if offer.goes_out]
    return going_out[:_WAYS_OUT_OFFERED] + [offer for offer in best_first if not offer.goes_out]


def _merit(view: SeatView, offer: Offer) -> int:
    rules, laying = view.rules, offer.laying
    natural, mixed = count_canastas(rules, laying.melds)
    points = laying.points + natural * rules.natural_canasta_bonus
    points += mixed * rules.mixed_canasta_bonus
    if offer.goes_out:
        return points
    return points - _WORTH_OF_A_WILD * sum([group.wilds for group in offer.move.groups])
