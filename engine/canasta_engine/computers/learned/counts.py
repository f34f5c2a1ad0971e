"""A seat's view as counts of each rank."""

from collections.abc import Sequence
from typing import NamedTuple

# Ranks in the order of a hand: those that make canastas, ace to 4, then these.
MELD_RANKS = THREE = 11
TWO, JOKER, RANKS = 12, 13, 14
VALUES = (20, 10, 10, 10, 10, 10, 10, 5, 5, 5, 5, 5, 20, 50)
NO_CARD = NO_LIMIT = -1
TYPICAL_CARD = 12
TYPICAL_ROUND = 1200

Counts = Sequence[int]


class Terms(NamedTuple):
    """What the players need of a rule set. Yes and no are 1 and 0."""

    partners: int
    canasta_size: int
    max_wilds: int
    frozen_until_opened: int
    wilds_with_frozen_take: int
    one_card_takes_one_card: int
    canastas: int
    natural_canastas: int
    mixed_canastas: int
    must_ask: int
    natural_bonus: int
    mixed_bonus: int
    out_bonus: int


class Side(NamedTuple):
    sizes: Counts  # of its melds
    wilds: Counts  # in its melds
    minimum: int  # 0 once it has opened
    red_threes: int  # their bonus
    total: int
    needs: int  # to end the game with this round


class Other(NamedTuple):
    """Another player. `shed` and `passed` are higher the more lately it happened."""

    cards: int
    holds: Counts  # for certain
    shed: Counts
    passed: Counts


class Sight(NamedTuple):
    terms: Terms
    hand: Counts
    cards: int
    we: Side
    they: Side  # the side that plays next
    left: Other
    partner: Other
    right: Other
    pile: Counts
    pile_size: int
    pile_brings: int  # cards to the hand
    top: int
    frozen: int  # for everyone
    stock: int
    unseen: Counts
    left_share: float  # the chance that an unseen card is in the next player's hand
    refused: int  # the partner said no


def wilds_held(hand: Counts) -> int:
    return hand[TWO] + hand[JOKER]


def points_of(cards: Counts) -> int:
    points = 0
    for rank in range(RANKS):
        points += cards[rank] * VALUES[rank]
    return points


def wild_points(hand: Counts, wilds: int) -> int:
    """Jokers go down first."""
    jokers = min(wilds, hand[JOKER])
    return jokers * VALUES[JOKER] + (wilds - jokers) * VALUES[TWO]


def wild_room(terms: Terms, side: Side, rank: int, naturals: int) -> int:
    """How many more wilds the meld can hold once these naturals join it."""
    wilds = side.wilds[rank]
    limit = side.sizes[rank] - wilds + naturals if terms.max_wilds == NO_LIMIT else terms.max_wilds
    return limit - wilds


def canastas_of(terms: Terms, side: Side) -> tuple[int, int]:
    """Natural, then mixed."""
    natural = mixed = 0
    for rank in range(MELD_RANKS):
        if side.sizes[rank] >= terms.canasta_size:
            if side.wilds[rank]:
                mixed += 1
            else:
                natural += 1
    return natural, mixed


def canastas_short(terms: Terms, natural: int, mixed: int) -> int:
    """Of going out."""
    named = max(terms.natural_canastas - natural, 0) + max(terms.mixed_canastas - mixed, 0)
    return max(terms.canastas - natural - mixed, named)


def table_points(terms: Terms, side: Side) -> int:
    """Near enough: a wild is counted between a 2 and a joker."""
    if side.minimum:
        return -side.red_threes
    points = side.red_threes
    for rank in range(MELD_RANKS):
        size, wilds = side.sizes[rank], side.wilds[rank]
        if size:
            points += (size - wilds) * VALUES[rank] + wilds * 32
            if size >= terms.canasta_size:
                points += terms.mixed_bonus if wilds else terms.natural_bonus
    return points


def chances_held(sight: Sight, rank: int) -> tuple[int, int]:
    """In 100: that the next player has a card of this rank, and that they have a pair."""
    known, unseen, share = sight.left.holds[rank], sight.unseen[rank], sight.left_share
    if known >= 2:
        return 100, 100
    if not unseen:
        return 100 * known, 0
    all_but_one_elsewhere = (1 - share) ** (unseen - 1)
    some = 1 - all_but_one_elsewhere * (1 - share)
    if known:
        return 100, int(100 * some)
    return int(100 * some), int(100 * (some - unseen * share * all_but_one_elsewhere))


def risk_of(sight: Sight, rank: int) -> int:
    """In 100: that the next player could take this discard without a wild."""
    if rank >= MELD_RANKS:
        return 0
    if sight.they.sizes[rank] and not sight.frozen:
        return 100
    return chances_held(sight, rank)[1]
