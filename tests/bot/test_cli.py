import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from canasta_bot.cli import app
from canasta_bot.settings import Settings

ROOT = Path(__file__).parents[2]
LINE = {"id": 1, "rules": "basic", "hands": ["9S 5S", "4S", "5H", "6S"], "stock": "8S"}


def canasta(*arguments, **options):
    return CliRunner().invoke(app, list(arguments), catch_exceptions=False, **options)


def test_the_referee_goes_on_after_a_bad_line():
    lines = ["nonsense", "", "x" * 3_000_000, json.dumps(LINE | {"advise": "yardstick"})]
    result = canasta("referee", input="\r\n".join(lines))
    bad, long, good = map(json.loads, result.stdout.splitlines())
    assert "not JSON" in bad["error"]
    assert "longer than" in long["error"]
    assert good["advice"] == "draw"
    assert result.exit_code == 1


def test_the_referee_reads_a_file_and_names_a_missing_one(tmp_path):
    file = tmp_path / "lines.jsonl"
    assert "Cannot read" in canasta("referee", str(file)).stderr
    file.write_text(json.dumps(LINE), encoding="utf-8-sig")
    result = canasta("referee", str(file))
    assert (result.exit_code, json.loads(result.stdout)["id"]) == (0, 1)


def test_the_referee_answers_each_line_at_once():
    command = [sys.executable, "-m", "canasta_bot", "referee"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as referee:
        referee.stdin.write(json.dumps(LINE).encode() + b"\n")
        referee.stdin.flush()
        assert json.loads(referee.stdout.readline())["refused"] is None


@pytest.mark.parametrize(
    ("setting", "value", "explanation"),
    [
        ("DISCORD_TOKEN", "", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN", "“secret”", "Copy it again"),
        ("COMPUTER_PAUSE", "-1", "COMPUTER_PAUSE: Input should be greater"),
        ("DATABASE_URL", "mysql://me:secret@localhost/x", "must start with sqlite:///"),
    ],
)
def test_run_explains_a_bad_setting(environment, setting, value, explanation):
    environment.setenv(setting, value)
    result = canasta("run")
    assert result.exit_code == 1
    assert explanation in result.stderr
    assert "secret" not in result.output


def test_the_demo_names_the_rule_sets():
    assert "basic, four-rounds, classic" in canasta("demo", "--rules", "samba").stderr


def test_the_example_lists_every_setting():
    example = (ROOT / ".env.example").read_text()
    assert [name for name in Settings.model_fields if f"{name.upper()}=" not in example] == []
