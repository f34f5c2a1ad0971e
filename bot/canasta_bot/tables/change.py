"""A table's next state, with the records that are committed beside it."""

from dataclasses import dataclass, field

from canasta_bot.tables.table import Table
from canasta_engine.cards import Cards
from canasta_engine.scoring import RoundResult


@dataclass(frozen=True)
class Deal:
    round_number: int
    first_seat: int
    deck: Cards = field(repr=False)


@dataclass(frozen=True)
class PlayedMove:
    round_number: int
    seat: int
    text: str


@dataclass(frozen=True)
class Change:
    table: Table
    move: PlayedMove | None = None
    result: RoundResult | None = None
    deal: Deal | None = None
