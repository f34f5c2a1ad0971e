"""What a player, or a server's manager, has chosen."""

from canasta_bot.tables.pace import DEFAULT_PACE
from canasta_bot.tables.table import Stored
from canasta_engine.rulesets import DEFAULT_RULES


class Preferences(Stored):
    confirm_slips: bool = True
    pictures: bool = True
    pings: bool = True
    tips: bool = False  # in solo games


class ServerSettings(Stored):
    rules: str = DEFAULT_RULES.name
    pace: str = DEFAULT_PACE
    channels: tuple[int, ...] = ()  # none: every channel
