"""What the whole table sees happen. No event holds a hidden card."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from canasta_engine.cards import Card, Cards
from canasta_engine.melds import Melds


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    kind: Literal["drew"] = "drew"


@dataclass(frozen=True, slots=True)
class LaidRedThrees:
    seat: int
    cards: Cards
    kind: Literal["red_threes"] = "red_threes"


@dataclass(frozen=True, slots=True)
class TookPile:
    seat: int
    top: Card
    size: int
    kind: Literal["took"] = "took"


@dataclass(frozen=True, slots=True)
class Melded:
    """After a take, the groups include the top card."""

    seat: int
    groups: Melds
    new_canastas: Melds
    kind: Literal["melded"] = "melded"


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    card: Card
    kind: Literal["discarded"] = "discarded"


@dataclass(frozen=True, slots=True)
class Asked:
    seat: int
    kind: Literal["asked"] = "asked"


@dataclass(frozen=True, slots=True)
class Answered:
    seat: int
    yes: bool
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int
    kind: Literal["passed"] = "passed"


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int
    kind: Literal["went_out"] = "went_out"


Event = Annotated[
    Drew | LaidRedThrees | TookPile | Melded | Discarded | Asked | Answered | Passed | WentOut,
    Field(discriminator="kind"),
]
