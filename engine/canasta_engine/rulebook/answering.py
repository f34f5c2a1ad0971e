"""From a question to an entry."""

from rapidfuzz import fuzz, process

from canasta_engine.refusals import Topic, UnreadableMove
from canasta_engine.rulebook.entries import FIRST_TOPICS, TITLES, Entry, entry, quick_guide
from canasta_engine.rulesets import RuleSet

MAX_QUESTION_LENGTH = 300


def answer(question: str, rules: RuleSet) -> Entry:
    if len(question) > MAX_QUESTION_LENGTH:
        raise UnreadableMove(
            Topic.OBJECT, f"Please ask in {MAX_QUESTION_LENGTH} characters or fewer."
        )
    if not question.strip():
        return quick_guide(rules)
    if topics := suggest(question):
        return entry(topics[0], rules)
    return Entry(None, "I don't know", "These topics are the nearest.", FIRST_TOPICS, rules)


def suggest(typed: str) -> list[Topic]:
    if not typed.strip():
        return list(Topic)
    found = process.extract(typed, TITLES, scorer=fuzz.WRatio, processor=str.lower, score_cutoff=70)
    return [topic for _, _, topic in found]
