"""Computer players. Each sees its seat's view and nothing else."""

from collections.abc import Callable

from canasta_engine.computers import yardstick
from canasta_engine.moves import Move
from canasta_engine.views import SeatView

LEVELS: dict[str, Callable[[SeatView], Move]] = {"yardstick": yardstick.choose}
DEFAULT_LEVEL = "yardstick"
