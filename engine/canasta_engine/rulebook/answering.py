"""From a question to an entry."""

from dataclasses import replace

from canasta_engine.refusals import Topic, UnreadableMove
from canasta_engine.rulebook.comparing import differences
from canasta_engine.rulebook.entries import FIRST_TOPICS, TITLES, Entry, entry, quick_guide
from canasta_engine.rulebook.matching.concepts import read
from canasta_engine.rulebook.matching.ranking import rank
from canasta_engine.rulebook.matching.relevance import is_answerable
from canasta_engine.rulebook.matching.spelling import split
from canasta_engine.rulebook.naming import named_in
from canasta_engine.rulesets import RULE_SETS, RuleSet

MAX_QUESTION_LENGTH = 300
MOST_RELATED = 4
NEAREST = 3
# The likelihood at which a runner-up is offered ahead of a topic's usual neighbours.
CLOSE_SECOND = 0.05

_BY_NAME = {
    " ".join(split(name)): topic for topic, title in TITLES.items() for name in (topic, title)
}
_ASKS_FOR_GUIDE = {"rules", "rule", "help", "guide", "basics", "summary", "cheat", "instructions"}
_ASKS_NOTHING = _ASKS_FOR_GUIDE | set(
    split("what whats is are the of for a me show tell explain quick sheet canasta game please")
)


def answer(question: str, rules: RuleSet) -> Entry:
    """Raises UnreadableMove if the question is too long."""
    if len(question) > MAX_QUESTION_LENGTH:
        raise UnreadableMove(
            Topic.OBJECT, f"Please ask in {MAX_QUESTION_LENGTH} characters or fewer."
        )
    named = named_in(question)
    if named.compares:
        return _comparison(named.rule_sets, rules)
    if not named.rule_sets:
        return _look_up(question, rules)
    asked_for = named.rule_sets[0]
    found = (
        quick_guide(asked_for)
        if set(split(named.rest)) <= _ASKS_NOTHING
        else _look_up(named.rest, asked_for)
    )
    return replace(found, text=f"This is for the {asked_for.title} rules.\n{found.text}")


def suggest(typed: str) -> list[Topic]:
    """Topics for what has been typed so far, best first; all of them for nothing."""
    typed = typed[:MAX_QUESTION_LENGTH]
    words = split(typed)
    by_title = [
        topic
        for topic, title in TITLES.items()
        if all(any(part.startswith(word) for part in split(title)) for word in words)
    ]
    by_title.sort(key=lambda topic: not TITLES[topic].lower().startswith(" ".join(words)))
    reading = read(typed)
    ranked = rank(reading.concepts)
    likely = [topic for topic, chance in ranked if chance >= CLOSE_SECOND]
    by_meaning = likely if is_answerable(reading, ranked[0][1]) else []
    return list(dict.fromkeys((*by_title, *by_meaning)))


def _look_up(question: str, rules: RuleSet) -> Entry:
    words = split(question)
    if not question.strip() or (set(words) <= _ASKS_NOTHING and set(words) & _ASKS_FOR_GUIDE):
        return quick_guide(rules)
    if topic := _BY_NAME.get(" ".join(words)):
        return entry(topic, rules)
    reading = read(question)
    ranked = rank(reading.concepts)
    best, chance = ranked[0]
    if not is_answerable(reading, chance):
        nearest = [topic for topic, _ in ranked] if reading.concepts else FIRST_TOPICS
        text = "I can't find that in the rules. Try other words, or one of the nearest topics."
        return Entry(None, "I don't know", text, tuple(nearest[:NEAREST]), rules)
    found = entry(best, rules)
    close = [topic for topic, chance in ranked[1:] if chance >= CLOSE_SECOND]
    return replace(found, related=tuple(dict.fromkeys((*close, *found.related)))[:MOST_RELATED])


def _comparison(named: tuple[RuleSet, ...], in_force: RuleSet) -> Entry:
    by_name = {rules.name: rules for rules in (*named, in_force)}
    by_name |= {name: rules for name, rules in RULE_SETS.items() if name not in by_name}
    first, second, *others = by_name.values()
    found = differences(first, second)
    if len(named) == 2 or not others:
        return found
    more = " or ".join(f"“{first.name} vs {other.name}”" for other in others)
    return replace(found, text=f"{found.text}\nYou can also ask for {more}.")
