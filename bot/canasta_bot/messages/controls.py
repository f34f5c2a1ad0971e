"""Buttons and menus. Each id says all that its control means, so it outlives a restart."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from discord import ButtonStyle, SelectOption

_PREFIX = "c"


@dataclass(frozen=True)
class Control:
    action: str
    table_id: str = ""
    step: int = 0
    detail: str = ""  # a menu's is the value chosen

    def custom_id(self, place: int) -> str:
        """`place` keeps apart two controls of one message that mean the same."""
        return f"{_PREFIX}{place}:{self.action}:{self.table_id}:{self.step}:{self.detail}"

    @classmethod
    def read(cls, custom_id: str, chosen: Sequence[str] = ()) -> Self | None:
        match custom_id.split(":", 4):
            case [prefix, action, table_id, step, detail] if (
                prefix.startswith(_PREFIX) and step.isdecimal()
            ):
                return cls(action, table_id, int(step), ",".join(chosen) if chosen else detail)
        return None


@dataclass(frozen=True)
class Button:
    label: str
    control: Control
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True


@dataclass(frozen=True)
class Menu:
    placeholder: str
    control: Control
    options: Sequence[SelectOption] = field(default_factory=list)


@dataclass(frozen=True)
class ChannelMenu:
    placeholder: str
    control: Control
    chosen: Sequence[int]


Row = Sequence[Button] | Menu | ChannelMenu

ROWS_IN_A_MESSAGE = 5
BUTTONS_IN_A_ROW = 5
OPTIONS_IN_A_MENU = 25


def in_rows(buttons: Sequence[Button], width: int = BUTTONS_IN_A_ROW) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
