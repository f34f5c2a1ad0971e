"""The rule book as one Markdown page: docs/rules.md."""

from collections.abc import Iterator, Sequence

from canasta_engine.rulebook.comparing import points_of_difference
from canasta_engine.rulebook.entries import CHAPTERS, Chapter
from canasta_engine.rulesets import DEFAULT_RULES, RULE_SETS, RuleSet
from canasta_engine.wording import listed

_INTRODUCTION = """\
<!-- Generated: python -m canasta_engine.rulebook > docs/rules.md -->

# Rules

There are {count} rule sets: {names}.
The default is `{default}`.
Canasta varies from table to table, and none of these is official. A paragraph that starts with
a rule set's name holds for that one only.

To look something up, use `/rules` in Discord or `canasta rules` in a terminal:

```sh
canasta rules "can I pick up a frozen pack?" --rules classic
canasta rules "basic vs classic"
```"""

_READINGS = """\
## Our readings

Written rules leave some points open. These are this project's readings of them.

- In Basic, the top card of a frozen pile cannot be taken on its own to join a meld. We allow the
  take with a natural pair; all three cards then join the side's meld of that rank, even a
  mixed one.
- A side opens in a single move, so cards buried in the pile never help it to the minimum.
- Wild cards do not go with black threes, even where written rules let them into any meld.
- In Basic, a side with no meld loses points for its red threes however the round ends, and a player
  may go out with no discard.
- Four rounds borrows its opening minimums from Classic, and its limit on wild cards holds for small
  melds as well as canastas."""


def page() -> str:
    rule_sets = list(RULE_SETS.values())
    introduction = _INTRODUCTION.format(
        count=len(rule_sets),
        names=listed([f"{rules.title} (`{rules.name}`)" for rules in rule_sets]),
        default=DEFAULT_RULES.name,
    )
    chapters = [_chapter(chapter, rule_sets) for chapter in CHAPTERS.values()]
    return "\n\n".join([introduction, _differences(rule_sets), *chapters, _READINGS]) + "\n"


def _differences(rule_sets: Sequence[RuleSet]) -> str:
    rows = [["", *[rules.title for rules in rule_sets]], ["---"] * (len(rule_sets) + 1)]
    rows += [[point.label, *map(point.of, rule_sets)] for point in points_of_difference(rule_sets)]
    return "## Where they differ\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _chapter(chapter: Chapter, rule_sets: Sequence[RuleSet]) -> str:
    text, in_list = f"## {chapter.title}", False
    for line in _merged(chapter, rule_sets):
        is_item = line.startswith("- ")
        text += ("\n" if in_list and is_item else "\n\n") + line
        in_list = is_item
    return text


def _merged(chapter: Chapter, rule_sets: Sequence[RuleSet]) -> Iterator[str]:
    """Each paragraph once, marked with its rule sets unless all share it."""
    for versions in zip(*map(chapter.write, rule_sets), strict=True):
        for line in filter(None, dict.fromkeys(versions)):
            titles = [
                rules.title for rules, own in zip(rule_sets, versions, strict=True) if own == line
            ]
            mark = f"**{listed(titles)}:** " if len(titles) < len(rule_sets) else ""
            yield f"- {mark}{line[2:]}" if line.startswith("- ") else mark + line
