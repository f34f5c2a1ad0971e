"""Which boards there are, and what they can be ranked by."""

from datetime import UTC, datetime
from typing import NamedTuple

GROUPS = {"players": "Players", "pairs": "Partnerships", "solo": "Solo play"}
# Each player against each opponent. It feeds the stats page and has no board.
RIVALS = "rivals"
MEASURES = {
    "rating": "Rating",
    "wins": "Wins",
    "win_rate": "Win rate",
    "best_game": "Best game",
    "canastas": "Canastas",
}
ALL = "all"


class Board(NamedTuple):
    group: str = "players"
    period: str = ALL  # or from `month_period` or `season_period`
    rules: str = ALL

    @property
    def key(self) -> str:
        return "/".join(self)


def month_period(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("m%Y-%m")


def season_period(number: int) -> str:
    return f"s{number}"
