"""`canasta run`, as a real process that talks HTTP and websockets."""

import asyncio
import re
import socket

import discord
import yarl

from tests.wire.gateway import PRIVILEGED_INTENTS
from tests.wire.launcher import BotProcess
from tests.wire.people import APPLICATION_ID
from tests.wire.player import WirePlayer

DOCUMENTED_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
)
ROUND_SECONDS = 180


def assert_short_explanation(output, words, token):
    assert words in output
    assert len(output.splitlines()) <= 5
    assert "Traceback" not in output
    assert token not in output


async def test_a_first_start_sets_everything_up_and_a_second_repeats_none_of_it(stand_in, tmp_path):
    async with BotProcess(stand_in, tmp_path) as bot:
        await bot.ready()
        assert await bot.terminate() == 0
    assert (tmp_path / "canasta.db").stat().st_size > 0
    assert stand_in.counters.requests["sync_commands"] == 1
    assert {"canasta", "hand"} <= {command["name"] for command in stand_in.commands.registered}
    assert not stand_in.gateway.logins[0]["intents"] & PRIVILEGED_INTENTS
    invite = yarl.URL(re.search(r"https://\S+/oauth2/authorize\S+", bot.output)[0]).query
    assert int(invite["client_id"]) == APPLICATION_ID
    assert int(invite["permissions"]) == DOCUMENTED_PERMISSIONS.value
    assert set(invite["scope"].split()) == {"bot", "applications.commands"}
    assert "Traceback" not in bot.output
    assert stand_in.token not in bot.output

    async with BotProcess(stand_in, tmp_path) as bot:
        await bot.ready()
    assert stand_in.counters.requests["sync_commands"] == 1


async def test_a_rejected_token_is_explained(stand_in):
    async with BotProcess(stand_in, DISCORD_TOKEN="a-revoked-token") as bot:
        assert await bot.exit_status() == 1
    assert_short_explanation(bot.output, "rejected DISCORD_TOKEN", "a-revoked-token")


async def test_an_unreachable_discord_is_explained(stand_in):
    # Bound but not listening: connections are refused, and nothing else can take the port.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        origin = f"http://127.0.0.1:{closed.getsockname()[1]}"
        async with BotProcess(stand_in, origin=origin) as bot:
            assert await bot.exit_status() == 1
    assert_short_explanation(bot.output, "could not be reached", stand_in.token)


async def test_a_solo_round_is_played_to_its_score_sheet(stand_in):
    ann = WirePlayer(stand_in, stand_in.add_channel(), "Ann", patience=ROUND_SECONDS)
    async with BotProcess(stand_in, COMPUTER_PAUSE=0) as bot:
        await bot.ready()
        await ann.command("canasta solo", rules="basic")
        async with asyncio.timeout(ROUND_SECONDS):
            await ann.play_until(ann.sheets)
        assert await bot.terminate() == 0

    assert "Round 1 score sheet" in ann.sheets()[0].text
    (picture,) = ann.table().attachments
    assert picture.size > 0
    assert picture.description
    assert not any("Your hand (" in message.text for message in ann.channel.public())
    assert not stand_in.counters.unanswered
    assert not stand_in.counters.errors
    assert "Traceback" not in bot.output
