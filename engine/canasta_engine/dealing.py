"""Starting a round from a deck that the caller has shuffled."""

from collections import Counter
from collections.abc import Sequence

from canasta_engine.cards import Card, Cards, in_order
from canasta_engine.game import Game, Turn
from canasta_engine.rulesets import RuleSet
from canasta_engine.scoring import round_result


def deal(
    rules: RuleSet,
    deck: Sequence[Card],
    *,
    first_seat: int = 0,
    round_number: int = 1,
    totals: Sequence[int] | None = None,
) -> Game:
    """Deal from a whole deck, top first. `first_seat` gets the first card and the first turn."""
    _check_whole(rules, deck)
    seats = [(first_seat + step) % rules.seats for step in range(rules.seats)]
    dealt = rules.seats * rules.hand_size
    hands = {seat: list(deck[place : dealt : rules.seats]) for place, seat in enumerate(seats)}
    stock = iter(deck[dealt:])

    pile = [next(stock)]
    while _gets_covered(rules, pile[-1]):
        pile.append(next(stock))

    red_threes: list[Cards] = [()] * rules.sides
    for seat in seats:
        hand = hands[seat]
        while three := next((card for card in hand if card.is_red_three), None):
            hand.remove(three)
            hand.append(next(stock))
            red_threes[rules.side_of(seat)] += (three,)

    return Game(
        rules=rules,
        round_number=round_number,
        totals=tuple(totals or [0] * rules.sides),
        hands=tuple(in_order(hands[seat]) for seat in range(rules.seats)),
        melds=((),) * rules.sides,
        red_threes=tuple(red_threes),
        pile=tuple(pile),
        stock=tuple(stock),
        turn=Turn(first_seat),
        first_seat=first_seat,
    )


def deal_next(game: Game, deck: Sequence[Card]) -> Game:
    """Deal the round after this finished one."""
    result = round_result(game)
    if result is None or result.winner is not None:
        raise ValueError("The round is not over." if result is None else "The game is over.")
    return deal(
        game.rules,
        deck,
        first_seat=game.rules.left_of(game.first_seat),
        round_number=game.round_number + 1,
        totals=result.totals,
    )


def _gets_covered(rules: RuleSet, card: Card) -> bool:
    black_three = card.is_black_three and rules.black_three_upcard_covered
    return card.is_wild or card.is_red_three or black_three


def _check_whole(rules: RuleSet, deck: Sequence[Card]) -> None:
    if len(deck) != len(rules.deck):
        raise ValueError(f"A whole deck has {len(rules.deck)} cards; this one has {len(deck)}.")
    if missing := Counter(rules.deck) - Counter(deck):
        raise ValueError(f"The deck lacks {' '.join(missing.elements())}.")
