"""The slash commands and controls, one cog a subject. The bot loads this as an extension."""

from canasta_bot.client import CanastaBot
from canasta_cogs.channels import ChannelsCog
from canasta_cogs.choices import ChoicesCog
from canasta_cogs.history import HistoryCog
from canasta_cogs.house_rules import HouseRulesCog
from canasta_cogs.lobby import LobbyCog
from canasta_cogs.opening import OpeningCog
from canasta_cogs.panel import PanelCog
from canasta_cogs.rules import RulesCog
from canasta_cogs.seats import SeatsCog
from canasta_cogs.standings import StandingsCog
from canasta_cogs.typed_moves import TypedMovesCog
from canasta_cogs.upkeep import UpkeepCog
from canasta_cogs.waiting import WaitingCog


async def setup(bot: CanastaBot) -> None:
    for cog in (
        OpeningCog,
        LobbyCog,
        HouseRulesCog,
        WaitingCog,
        ChoicesCog,
        ChannelsCog,
        SeatsCog,
        TypedMovesCog,
        PanelCog,
        RulesCog,
        StandingsCog,
        HistoryCog,
        UpkeepCog,
    ):
        await bot.add_cog(cog(bot))
