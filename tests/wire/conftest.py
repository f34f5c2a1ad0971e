import pytest

from tests.wire.limits import Limits
from tests.wire.stand_in import StandIn
from tests.wire.waiting import PATIENT_SECONDS


@pytest.fixture
async def stand_in():
    """With no limit that depends on the machine's speed. A test switches on those it is about."""
    limits = Limits(answer_seconds=PATIENT_SECONDS, global_requests=None, channel_requests=None)
    async with StandIn(limits) as discord:
        yield discord
    assert not discord.counters.unknown_routes
