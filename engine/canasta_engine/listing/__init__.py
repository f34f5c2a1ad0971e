"""The sensible moves for a seat. Controls and computer players are built on these."""

from canasta_engine.cards import by_rank
from canasta_engine.legality import is_legal
from canasta_engine.listing.offers import Offer, gain, melds, takes, why_no_take, worth_asking
from canasta_engine.moves import Answer, Ask, Discard, Draw, Move, Pass
from canasta_engine.views import SeatView

__all__ = [
    "Offer",
    "discards",
    "gain",
    "melds",
    "sensible_moves",
    "takes",
    "why_no_take",
    "worth_asking",
]


def discards(view: SeatView) -> list[Discard]:
    """One for each rank in the hand."""
    moves = [Discard(cards[0]) for cards in by_rank(view.hand).values()]
    # Which card it is never decides whether a discard is legal.
    return moves if moves and is_legal(view, moves[0]) else []


def sensible_moves(view: SeatView) -> list[Move]:
    """Legal moves, never none for the seat that must act. Not every legal meld is among them."""
    turn = view.table.turn
    if turn.question == "open":
        return [move for move in (Answer(True), Answer(False)) if is_legal(view, move)]
    moves: list[Move]
    if turn.drew_from:
        moves = [*(offer.move for offer in melds(view)), *discards(view)]
    else:
        moves = [offer.move for offer in takes(view)]
        start = Draw() if view.table.stock_size else Pass()
        if is_legal(view, start):
            moves.append(start)
    if worth_asking(view):
        moves.append(Ask())
    return moves
