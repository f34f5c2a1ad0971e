"""The game of Canasta, as pure functions. Only the names listed here are public."""

from canasta_engine.dealing import deal, deal_next
from canasta_engine.game import Game
from canasta_engine.listing import sensible_moves
from canasta_engine.notation.exact import read_move, write_move
from canasta_engine.play import play
from canasta_engine.refusals import Refusal
from canasta_engine.rulesets import rule_set
from canasta_engine.scoring import round_result
from canasta_engine.views import public_view, seat_view

__all__ = [
    "Game",
    "Refusal",
    "deal",
    "deal_next",
    "play",
    "public_view",
    "read_move",
    "round_result",
    "rule_set",
    "seat_view",
    "sensible_moves",
    "write_move",
]
