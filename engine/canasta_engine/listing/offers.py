"""Legal takes and melds with what they would do, best first."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, islice

from canasta_engine.cards import Rank
from canasta_engine.laying import CARDS_TO_KEEP, Laying, check_pile_on_offer, is_concealed, preview
from canasta_engine.legality import check_timing, is_legal, refusal_of
from canasta_engine.listing.additions import meld_plans, spare_wild_plans, take_plans
from canasta_engine.listing.openings import most_points, opening_plans
from canasta_engine.melds import Melds, count_canastas
from canasta_engine.moves import Ask, Lay, Take
from canasta_engine.plans import Count, Planner
from canasta_engine.refusals import IllegalMove, Topic
from canasta_engine.views import SeatView
from canasta_engine.ways_out import ways_out

# A huge hand has hundreds of ways out that hardly differ, so fewer of them are weighed.
_CARDS_WEIGHED = 300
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
    """Ways out, then openings or additions. Empty only if nothing can be melded."""
    try:
        check_timing(view, Lay)
    except IllegalMove:
        return []
    planner = Planner.of(view)
    plans = opening_plans(planner) if view.minimum else meld_plans(planner)
    offers = _ranked(view, ways_out(view), map(planner.move, plans))
    return offers or _ranked(view, (), map(planner.move, spare_wild_plans(planner)))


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
    if refusal and refusal.topic is not Topic.INITIAL_MELD:
        return refusal
    needs, most = f"Your side needs {view.minimum} to open", most_points(planner)
    if most < view.minimum:
        return IllegalMove(
            Topic.INITIAL_MELD, f"{needs}; with the top card, your melds make at most {most}."
        )
    return IllegalMove(
        Topic.INITIAL_MELD,
        f"{needs}, and reaching it would not leave the {CARDS_TO_KEEP} cards that you must keep.",
    )


def gain(view: SeatView, offer: Offer) -> int:
    """What the offer adds to the side's score. Spoiling a bonus can make it negative."""
    rules, laying = view.rules, offer.laying

    def canasta_bonuses(melds: Melds) -> int:
        natural, mixed = count_canastas(rules, melds)
        return natural * rules.natural_canasta_bonus + mixed * rules.mixed_canasta_bonus

    points = laying.points + canasta_bonuses(laying.melds) - canasta_bonuses(view.melds)
    if offer.goes_out and rules.concealed_bonus is not None:
        change = is_concealed(view, laying.groups) - is_concealed(view)
        points += change * (rules.concealed_bonus - rules.going_out_bonus)
    return points


def _ranked(view: SeatView, out: Iterable[Take | Lay], others: Iterable[Take | Lay]) -> list[Offer]:
    offers: dict[frozenset[tuple[Rank, int, int]], Offer] = {}
    for move in chain(islice(out, max(_CARDS_WEIGHED // len(view.hand), 1)), others):
        shape = frozenset([(group.rank, len(group.cards), group.wilds) for group in move.groups])
        if shape not in offers and is_legal(view, move):
            offers[shape] = Offer(move, preview(view, move))
    best_first = sorted(offers.values(), key=lambda offer: _merit(view, offer), reverse=True)
    going_out = [offer for offer in best_first if offer.goes_out]
    return going_out[:_WAYS_OUT_OFFERED] + [offer for offer in best_first if not offer.goes_out]


def _merit(view: SeatView, offer: Offer) -> tuple[int, int]:
    """Points first, then how near it brings a meld to a canasta."""
    wilds = 0 if offer.goes_out else sum([group.wilds for group in offer.move.groups])
    touched = {group.rank for group in offer.laying.groups}
    longest = max([len(meld.cards) for meld in offer.laying.melds if meld.rank in touched])
    return gain(view, offer) - _WORTH_OF_A_WILD * wilds, longest
