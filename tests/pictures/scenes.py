"""Views to draw, from the bare to the crowded. Some hold more cards than a deck could give."""

import random
from dataclasses import replace

from canasta_engine import public_view
from canasta_engine.cards import Card, Rank, in_order, read_cards
from canasta_engine.melds import Meld
from canasta_engine.views import PileView, SeatView
from tests.positions import dealt

MELD_RANKS = list(Rank)[:11]
RED_THREES = read_cards("3H 3D 3H 3D")


def meld(rank, naturals, wilds=0):
    return Meld(Rank(rank), (Card(f"{rank}S"),) * naturals + (Card("2H"),) * wilds)


def pile(top, size, freezer=None):
    return PileView(top and Card(top), size, freezer and Card(freezer), 0)


def hand_of(size):
    cards = [card for card in EARLY.rules.deck if not card.is_red_three]
    return in_order(random.Random(size).sample(cards, size))


def seated(table, size=11, fresh=1):
    hand = hand_of(size)
    return SeatView(table, 0, hand, tuple(random.Random(0).sample(hand, fresh)))


def many_melds(ranks, shift=0):
    shapes = [(7, 0), (3, 0), (4, 3), (2, 1), (6, 0), (5, 5), (4, 2), (8, 3), (3, 3)]
    return tuple(meld(rank, *shapes[(n + shift) % len(shapes)]) for n, rank in enumerate(ranks))


EARLY = public_view(dealt("basic", 1))
MID = replace(
    EARLY,
    totals=(1250, 1840),
    melds=(
        (meld("A", 3, 1), meld("Q", 7), meld("10", 5), meld("6", 3)),
        (meld("K", 5, 2), meld("9", 2, 1), meld("4", 4, 2)),
    ),
    red_threes=(RED_THREES[:1], RED_THREES[:2]),
    pile=pile("10D", 9),
    stock_size=31,
)
FULL = replace(
    MID,
    totals=(14985, -1205),
    melds=(many_melds(MELD_RANKS), many_melds([*MELD_RANKS, "3"], 3)),
    red_threes=(RED_THREES, RED_THREES),
    pile=pile("3S", 48, "JK"),
)
TABLES = {
    "early": EARLY,
    "mid": MID,
    "full": FULL,
    "frozen": replace(MID, pile=pile("QC", 17, "2H")),
    "wild-on-top": replace(MID, pile=pile("JK", 5, "JK")),
    "blocked": replace(MID, pile=pile("3C", 4)),
    "frozen-for-one": replace(MID, rules=dealt("classic", 1).rules, melds=((), MID.melds[1])),
    "empty": replace(MID, pile=pile(None, 0), stock_size=0),
    "three-sides": replace(
        MID,
        rules=MID.rules.model_copy(update={"seats": 3, "sides": 3, "canasta_size": 8}),
        totals=(0, 3200, 95),
        hand_sizes=(11, 11, 11),
        melds=(many_melds("AAKKQQJ9876544"), (), MID.melds[1]),
        red_threes=(RED_THREES * 3, (), ()),
    ),
}
HANDS = {
    "0-cards": seated(TABLES["blocked"], 0, 0),
    "1-card": seated(TABLES["empty"], 1, 0),
    "4-cards": seated(TABLES["wild-on-top"], 4),
    "11-cards": seated(EARLY, 11, 0),
    "12-cards": seated(MID, 12),
    "16-cards": seated(TABLES["frozen-for-one"], 16, 5),
    "25-cards": seated(TABLES["frozen"], 25, 12),
    "70-cards": seated(FULL, 70, 45),
    "three-sides": seated(TABLES["three-sides"], 14),
}
REPLAYS = {
    "early": (EARLY, dealt("basic", 1).hands),
    "mid": (MID, tuple(map(hand_of, (14, 0, 25, 6)))),
    "full": (FULL, tuple(map(hand_of, (70, 14, 13, 25)))),
    "three-sides": (TABLES["three-sides"], tuple(map(hand_of, (9, 10, 11)))),
}
