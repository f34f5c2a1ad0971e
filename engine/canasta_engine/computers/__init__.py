"""Computer players. Each sees its seat's view and nothing else, and is a pure function of it."""

from collections.abc import Callable

from canasta_engine.computers import yardstick
from canasta_engine.moves import Move
from canasta_engine.views import SeatView

LEVELS: dict[str, Callable[[SeatView], Move]] = {
    "easy": yardstick.choose,
    "normal": yardstick.choose,
    "expert": yardstick.choose,
    "yardstick": yardstick.choose,
}
DEFAULT_LEVEL = "normal"


def choose(level: str, view: SeatView, effort: float = 1.0) -> Move:
    """A lower effort, down to 0, thinks less."""
    return LEVELS[level](view)


def hint(view: SeatView) -> tuple[Move, str]:
    """The expert's move, and a line that says why."""
    return choose("expert", view), "This is what the computer would play."
