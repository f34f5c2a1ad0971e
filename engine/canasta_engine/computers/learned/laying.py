"""Plans that lay several ranks at once: openings and ways out."""

from canasta_engine.computers.learned.counts import (
    MELD_RANKS,
    THREE,
    VALUES,
    Sight,
    canastas_short,
    wild_points,
    wild_room,
    wilds_held,
)

# An option is a row of numbers: its kind, its chief rank, then for each rank the naturals and
# the wilds that leave the hand.
Option = list[int]
KIND, RANK, NATURALS = 0, 1, 2
WILDS = NATURALS + THREE + 1
OPTION_WIDTH = WILDS + THREE + 1
# DECLINE draws, stops melding or says no.
DECLINE, TAKE, LAY, GO_OUT, DISCARD, YES = range(6)

SPARING_WILDS, SPARING_CARDS, ONE_LONG_MELD = OPENING_STYLES = range(3)


def spent(option: Option) -> tuple[int, int]:
    """Cards, and the wilds among them."""
    naturals = wilds = 0
    for rank in range(THREE + 1):
        naturals += option[NATURALS + rank]
        wilds += option[WILDS + rank]
    return naturals + wilds, wilds


def naturals_added(option: Option, rank: int) -> int:
    """With the top card of a take."""
    return option[NATURALS + rank] + int(option[KIND] == TAKE and option[RANK] == rank)


def points_laid(sight: Sight, option: Option) -> int:
    points, wilds = VALUES[option[RANK]] if option[KIND] == TAKE else 0, 0
    for rank in range(THREE + 1):
        points += option[NATURALS + rank] * VALUES[rank]
        wilds += option[WILDS + rank]
    return points + wild_points(sight.hand, wilds)


def size_after(sight: Sight, option: Option, rank: int) -> int:
    return sight.we.sizes[rank] + naturals_added(option, rank) + option[WILDS + rank]


def canastas_after(sight: Sight, option: Option) -> tuple[int, int]:
    """Natural, then mixed."""
    natural = mixed = 0
    for rank in range(MELD_RANKS):
        if size_after(sight, option, rank) >= sight.terms.canasta_size:
            if sight.we.wilds[rank] + option[WILDS + rank]:
                mixed += 1
            else:
                natural += 1
    return natural, mixed


def room_after(sight: Sight, option: Option, rank: int) -> int:
    """For more wilds."""
    terms = sight.terms
    claim = option[KIND] == TAKE and option[RANK] == rank
    if claim and sight.frozen and not terms.wilds_with_frozen_take:
        return 0
    return wild_room(terms, sight.we, rank, naturals_added(option, rank)) - option[WILDS + rank]


def reach_minimum(sight: Sight, option: Option, style: int) -> bool:
    """Add to the option until it opens, if it can."""
    while points_laid(sight, option) < sight.we.minimum:
        spare = wilds_held(sight.hand) - spent(option)[1]
        best, best_merit = -1, 0
        for rank in range(MELD_RANKS):
            merit = _opening_merit(sight, option, rank, spare, style)
            if merit > best_merit:
                best, best_merit = rank, merit
        if best < 0:
            return False
        if option[NATURALS + best]:
            option[WILDS + best] += 1
        else:
            if option[KIND] == LAY and not spent(option)[0]:
                option[RANK] = best
            option[NATURALS + best] = sight.hand[best]
            option[WILDS + best] = int(sight.hand[best] == 2)
    return True


def _opening_merit(sight: Sight, option: Option, rank: int, spare: int, style: int) -> int:
    """Of starting this rank, or of adding a wild to it. 0 if that cannot be done."""
    held = sight.hand[rank]
    if option[NATURALS + rank]:
        if not spare or room_after(sight, option, rank) <= 0:
            return 0
        return held if style == SPARING_WILDS else 1000 + held
    if held < 2 or (held == 2 and not spare):
        return 0
    if style == SPARING_WILDS:
        return (100 if held == 2 else 500) + held * VALUES[rank]
    if style == SPARING_CARDS:
        return 10 * VALUES[rank] + (60 if held == 2 else 10 - min(held, 9))
    return 100 + 25 * held + VALUES[rank]


def find_way_out(sight: Sight, option: Option) -> bool:
    """Fill the option with all the hand or all but one card, if that goes out."""
    hand, spare, kept = sight.hand, wilds_held(sight.hand), 0
    for rank in range(THREE + 1):
        held = hand[rank]
        if not held:
            continue
        if held >= 3 or sight.we.sizes[rank]:
            option[NATURALS + rank] = held
        elif held == 2 and spare and rank != THREE:
            option[NATURALS + rank], option[WILDS + rank] = held, 1
            spare -= 1
        else:
            kept += held
            if kept > 1:
                return False
    spare = _finish_canastas(sight, option, spare)
    spare = _shed_wilds(sight, option, spare, 0, False)
    natural, mixed = canastas_after(sight, option)
    lacks_mixed = mixed < sight.terms.mixed_canastas
    spare = _shed_wilds(sight, option, spare, 0 if lacks_mixed else 1 - kept, True)
    natural, mixed = canastas_after(sight, option)
    return (
        spare + kept <= 1
        and not canastas_short(sight.terms, natural, mixed)
        and points_laid(sight, option) >= sight.we.minimum
    )


def _finish_canastas(sight: Sight, option: Option, spare: int) -> int:
    for short in range(1, min(spare, 4) + 1):
        for rank in range(MELD_RANKS):
            size = size_after(sight, option, rank)
            near = size > 0 and size + short == sight.terms.canasta_size
            if near and short <= min(spare, room_after(sight, option, rank)):
                option[WILDS + rank] += short
                spare -= short
    return spare


def _shed_wilds(sight: Sight, option: Option, spare: int, keep: int, spoil: bool) -> int:
    """Onto any meld with room, but onto a natural canasta only with `spoil`."""
    for rank in range(MELD_RANKS):
        if spare <= keep:
            break
        size = size_after(sight, option, rank)
        clean = not sight.we.wilds[rank] + option[WILDS + rank]
        if size and (spoil or not clean or size < sight.terms.canasta_size):
            wilds = min(spare - keep, room_after(sight, option, rank))
            option[WILDS + rank] += wilds
            spare -= wilds
    return spare
