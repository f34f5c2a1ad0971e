"""Games set up in the referee's words, for tests."""

import random

from canasta_engine import deal, play, read_move, rule_set
from canasta_engine.referee.position import Position, set_up


def position(hand, *, rules="basic", down=(), theirs=(), moves=(), **fields):
    """Seat 0 holds `hand` and has drawn; its side has the melds `down`."""
    defaults = {
        "hands": [hand, "4S", "5H", "6S"],
        "melds": [list(down), list(theirs)],
        "pile": "6H",
        "stock": "8S 8H JC",
        "drawn": True,
    }
    game = set_up(Position(rules=rules, **defaults | fields))
    for move in moves:
        game, _ = play(game, read_move(move))
    return game


def shuffled(rules, seed):
    return random.Random(seed).sample(rules.deck, len(rules.deck))


def dealt(name, seed):
    rules = rule_set(name)
    return deal(rules, shuffled(rules, seed))
