"""A game and a move give the next game, and what the table saw."""

from dataclasses import replace
from typing import TypeVar

from canasta_engine import events
from canasta_engine.cards import Cards, in_order, without
from canasta_engine.events import Event
from canasta_engine.game import Game, Turn
from canasta_engine.history import SeatHistory, for_each_seat
from canasta_engine.laying import Laying, is_concealed, preview
from canasta_engine.legality import check
from canasta_engine.moves import (
    Answer,
    Ask,
    Discard,
    Draw,
    Lay,
    LayThree,
    Move,
    Pass,
    Show,
    Take,
    cards_from_hand,
)
from canasta_engine.special_hands import check_show
from canasta_engine.views import seat_view

Outcome = tuple[Game, tuple[Event, ...]]
_Item = TypeVar("_Item")


def play(game: Game, move: Move, seat: int | None = None) -> Outcome:
    """Make a move for a seat; by default, for the one that must act. Raises IllegalMove."""
    view = seat_view(game, seat)
    check(view, move)
    match move:
        case Draw():
            return _draw(game)
        case Take():
            return _take(game, move, preview(view, move))
        case Lay():
            turn = replace(game.turn, melded_since_draw=True)
            return _lay(replace(game, turn=turn), move, preview(view, move))
        case Discard():
            return _discard(game, move)
        case Ask(partner):
            turn = replace(game.turn, question="open", asked=partner)
            return replace(game, turn=turn), (events.Asked(view.seat, partner),)
        case Answer(yes):
            turn = replace(game.turn, question="yes" if yes else "no")
            return replace(game, turn=turn), (events.Answered(view.seat, yes),)
        case Pass():
            return replace(game, ending="stock"), (events.Passed(view.seat),)
        case Show():
            shown = events.Showed(view.seat, check_show(view).name, view.hand)
            return replace(game, ending="special"), (shown,)
        case LayThree():
            raise NotImplementedError


def _draw(game: Game) -> Outcome:
    reach, wanted = 0, game.rules.cards_drawn
    while wanted and reach < len(game.stock):
        wanted -= not game.stock[reach].is_red_three
        reach += 1
    drawn, stock = game.stock[:reach], game.stock[reach:]
    if game.pile and game.melds[game.rules.side_of(game.turn.seat)]:
        game = _noted(game, _history(game).after_passing_up(game.pile[-1]))
    game = replace(game, stock=stock, turn=replace(game.turn, drew_from="stock"))
    game, seen = _receive(game, drawn)
    if not game.fresh:
        game = replace(game, ending="stock")
    return game, (events.Drew(game.turn.seat), *seen)


def _take(game: Game, move: Take, laying: Laying) -> Outcome:
    pile = game.pile
    took = events.TookPile(game.turn.seat, pile[-1], len(pile))
    game = replace(game, pile=(), turn=replace(game.turn, drew_from="pile"))
    game, threes = _receive(game, pile[:-1])
    picked_up = game.fresh
    game, melded = _lay(game, move, laying)
    game = _noted(game, _history(game).after_picking_up(picked_up))
    return game, (took, *threes, *melded)


def _receive(game: Game, cards: Cards) -> Outcome:
    """Red threes go to the table, and the rest to the hand."""
    seat = game.turn.seat
    fresh = in_order(card for card in cards if not card.is_red_three)
    hands = _with(game.hands, seat, in_order(game.hands[seat] + fresh))
    game = replace(game, hands=hands, fresh=fresh)
    threes = tuple([card for card in cards if card.is_red_three])
    if not threes:
        return game, ()
    side = game.rules.side_of(seat)
    red_threes = _with(game.red_threes, side, game.red_threes[side] + threes)
    return replace(game, red_threes=red_threes), (events.LaidRedThrees(seat, threes),)


def _lay(game: Game, move: Take | Lay, laying: Laying) -> Outcome:
    turn, side = game.turn, game.rules.side_of(game.turn.seat)
    down = {meld.rank for meld in game.melds[side]}
    ranks = [group.rank for group in laying.groups]
    started = turn.ranks_started + tuple([rank for rank in ranks if rank not in down])
    added = turn.added_to_older_meld or any(rank not in started for rank in ranks)
    hand = without(game.hands[turn.seat], cards_from_hand(move))
    game = _noted(game, _history(game).after_melding(cards_from_hand(move)))
    game = replace(
        game,
        hands=_with(game.hands, turn.seat, hand),
        fresh=_still_held(game.fresh, hand),
        melds=_with(game.melds, side, laying.melds),
        turn=replace(turn, ranks_started=started, added_to_older_meld=added),
    )
    melded = events.Melded(turn.seat, laying.groups, laying.new_canastas)
    return (game, (melded,)) if hand else _go_out(game, melded)


def _discard(game: Game, move: Discard) -> Outcome:
    turn = game.turn
    hand = without(game.hands[turn.seat], (move.card,))
    game = _noted(game, _history(game).after_discarding(move.card))
    game = replace(
        game, hands=_with(game.hands, turn.seat, hand), pile=(*game.pile, move.card), fresh=()
    )
    discarded = events.Discarded(turn.seat, move.card)
    if not hand:
        return _go_out(game, discarded)
    melded = game.melded_earlier
    if (turn.ranks_started or turn.added_to_older_meld) and turn.seat not in melded:
        melded += (turn.seat,)
    next_turn = Turn(game.rules.left_of(turn.seat))
    return replace(game, turn=next_turn, melded_earlier=melded), (discarded,)


def _go_out(game: Game, last: Event) -> Outcome:
    ended = replace(game, ending="concealed" if is_concealed(seat_view(game)) else "out")
    return ended, (last, events.WentOut(game.turn.seat))


def _history(game: Game) -> SeatHistory:
    """Of the seat in turn."""
    return for_each_seat(game.history, game.rules.seats)[game.turn.seat]


def _noted(game: Game, seen: SeatHistory) -> Game:
    history = for_each_seat(game.history, game.rules.seats)
    return replace(game, history=_with(history, game.turn.seat, seen))


def _still_held(fresh: Cards, hand: Cards) -> Cards:
    return tuple(
        [card for place, card in enumerate(fresh) if fresh[:place].count(card) < hand.count(card)]
    )


def _with(items: tuple[_Item, ...], place: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:place], item, *items[place + 1 :])
