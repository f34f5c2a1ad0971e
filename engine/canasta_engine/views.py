"""What can be seen. Messages, pictures and computer players get a view, never the game."""

from dataclasses import dataclass

from canasta_engine.cards import Card, Cards, Rank
from canasta_engine.game import Ending, Game, Turn
from canasta_engine.history import History, for_each_seat
from canasta_engine.melds import Meld, Melds
from canasta_engine.rulesets import RuleSet


@dataclass(frozen=True, slots=True)
class PileView:
    top: Card | None
    size: int
    freezer: Card | None  # the card that lies sideways; it may be the top card
    red_threes: int  # turned up at the deal, in sight of all

    @property
    def blocked(self) -> bool:
        return self.top is not None and (self.top.is_wild or self.top.rank is Rank.THREE)

    @property
    def cards_for_hand(self) -> int:
        """How many cards a take brings to the hand."""
        return max(self.size - 1 - self.red_threes, 0)


@dataclass(frozen=True, slots=True)
class PublicView:
    rules: RuleSet
    round_number: int
    totals: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    melds: tuple[Melds, ...]
    red_threes: tuple[Cards, ...]
    pile: PileView
    stock_size: int
    turn: Turn
    melded_earlier: tuple[int, ...]
    ending: Ending | None
    # For computer players: people have to remember these, so they are never shown.
    history: History = ()
    seen_in_pile: Cards = ()  # bottom first; each lay face up on top

    @property
    def seat_to_act(self) -> int:
        return acting_seat(self.rules, self.turn)

    def minimum(self, side: int) -> int:
        """What the side needs to open; 0 once it has."""
        return 0 if self.melds[side] else self.rules.opening_minimum(self.totals[side])

    def frozen_for(self, side: int) -> bool:
        unopened = self.rules.frozen_until_opened and not self.melds[side]
        return self.pile.freezer is not None or unopened


@dataclass(frozen=True, slots=True)
class SeatView:
    table: PublicView
    seat: int
    hand: Cards
    fresh: Cards  # the cards of the hand that came this turn

    @property
    def rules(self) -> RuleSet:
        return self.table.rules

    @property
    def side(self) -> int:
        return self.table.rules.side_of(self.seat)

    @property
    def melds(self) -> Melds:
        return self.table.melds[self.side]

    @property
    def minimum(self) -> int:
        return self.table.minimum(self.side)

    def meld_of(self, rank: Rank) -> Meld | None:
        return next((meld for meld in self.melds if meld.rank is rank), None)


def acting_seat(rules: RuleSet, turn: Turn) -> int:
    """The player in turn, or their partner while "May I go out?" awaits its answer."""
    return rules.partner_of(turn.seat) if turn.question == "open" else turn.seat


def public_view(game: Game) -> PublicView:
    return PublicView(
        game.rules,
        game.round_number,
        game.totals,
        tuple([len(hand) for hand in game.hands]),
        game.melds,
        game.red_threes,
        _pile_view(game.rules, game.pile),
        len(game.stock),
        game.turn,
        game.melded_earlier,
        game.ending,
        for_each_seat(game.history, game.rules.seats),
        game.pile,
    )


def seat_view(game: Game, seat: int | None = None) -> SeatView:
    """The view from a seat; by default, from the one that must act."""
    if seat is None:
        seat = acting_seat(game.rules, game.turn)
    fresh = game.fresh if seat == game.turn.seat else ()
    return SeatView(public_view(game), seat, game.hands[seat], fresh)


def _pile_view(rules: RuleSet, pile: Cards) -> PileView:
    freezer, red_threes = None, 0
    for card in pile:
        if card.is_wild:
            freezer = card
        elif card.is_red_three:
            red_threes += 1
            if rules.red_three_freezes:
                freezer = card
    return PileView(pile[-1] if pile else None, len(pile), freezer, red_threes)
