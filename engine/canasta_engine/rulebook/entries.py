"""The book: each topic's title, text and neighbours."""

from collections.abc import Callable
from dataclasses import dataclass

from canasta_engine.refusals import Topic
from canasta_engine.rulebook.text import basics, ending, melding, pile
from canasta_engine.rulesets import RuleSet


@dataclass(frozen=True, slots=True)
class Entry:
    topic: Topic | None
    title: str
    text: str  # plain; newlines part its paragraphs and "- " lines
    related: tuple[Topic, ...]  # closest first
    rules: RuleSet  # the rule set answered for


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    write: Callable[[RuleSet], list[str]]
    related: tuple[Topic, ...]


def _chapter(title: str, write: Callable[[RuleSet], list[str]], related: str) -> Chapter:
    return Chapter(title, write, tuple(map(Topic, related.split())))


def _other_forms(_rules: RuleSet) -> list[str]:
    return [
        "This belongs to other forms of the game, Modern American or Hand and Foot. "
        "The usual rules of Canasta have nothing like it."
    ]


CHAPTERS = {
    Topic.OBJECT: _chapter("Aim of the game", basics.aim, "turn melds game_end"),
    Topic.DEAL: _chapter("The deal", basics.deal, "upcard turn red_threes"),
    Topic.UPCARD: _chapter("First card turned up", basics.upcard, "frozen_pile deal taking_pile"),
    Topic.TURN: _chapter("Your turn", basics.turn, "taking_pile melds going_out"),
    Topic.CARD_VALUES: _chapter(
        "Card values", basics.card_values, "scoring initial_meld red_threes"
    ),
    Topic.MELDS: _chapter("Melds", melding.melds, "wild_cards canastas initial_meld"),
    Topic.WILD_CARDS: _chapter("Wild cards", melding.wild_cards, "melds canastas frozen_pile"),
    Topic.CANASTAS: _chapter("Canastas", melding.canastas, "wild_cards going_out scoring"),
    Topic.INITIAL_MELD: _chapter(
        "Opening minimum", melding.initial_meld, "card_values taking_pile melds"
    ),
    Topic.TAKING_PILE: _chapter(
        "Taking the pile", pile.taking_pile, "frozen_pile black_threes initial_meld"
    ),
    Topic.FROZEN_PILE: _chapter(
        "Frozen pile", pile.frozen_pile, "taking_pile black_threes wild_cards"
    ),
    Topic.ONE_CARD_PILE: _chapter("One-card pile", pile.one_card_pile, "taking_pile going_out"),
    Topic.BLACK_THREES: _chapter(
        "Black threes", melding.black_threes, "red_threes frozen_pile going_out"
    ),
    Topic.RED_THREES: _chapter("Red threes", melding.red_threes, "black_threes scoring upcard"),
    Topic.GOING_OUT: _chapter("Going out", ending.going_out, "asking_partner canastas concealed"),
    Topic.ASKING_PARTNER: _chapter(
        "Asking your partner", ending.asking_partner, "going_out concealed"
    ),
    Topic.CONCEALED: _chapter(
        "Going out concealed", ending.concealed, "going_out initial_meld scoring"
    ),
    Topic.STOCK_EXHAUSTED: _chapter(
        "When the stock runs out", pile.stock_exhausted, "taking_pile scoring red_threes"
    ),
    Topic.SCORING: _chapter("Scoring", ending.scoring, "card_values canastas game_end"),
    Topic.GAME_END: _chapter("End of the game", ending.game_end, "scoring going_out"),
    Topic.TYPING_CARDS: _chapter("Typing cards", basics.typing_cards, "turn melds taking_pile"),
    Topic.DISCARDING: _chapter("Limits on discards", _other_forms, "turn"),
    Topic.WILD_MELDS: _chapter("Melds of wilds", _other_forms, "wild_cards"),
    Topic.SEVENS_AND_ACES: _chapter("Sevens and aces", _other_forms, "melds"),
    Topic.DEAD_RANKS: _chapter("Dead ranks", _other_forms, "canastas"),
    Topic.TALON: _chapter("The talon", _other_forms, "initial_meld"),
    Topic.SPECIAL_HANDS: _chapter("Special hands", _other_forms, "scoring"),
    Topic.FOOT: _chapter("The foot", _other_forms, "going_out"),
}
TITLES = {topic: chapter.title for topic, chapter in CHAPTERS.items()}
FIRST_TOPICS = (Topic.TURN, Topic.MELDS, Topic.TAKING_PILE, Topic.GOING_OUT, Topic.SCORING)


def entry(topic: Topic, rules: RuleSet) -> Entry:
    chapter = CHAPTERS[topic]
    text = "\n".join(filter(None, chapter.write(rules)))
    return Entry(topic, chapter.title, text, chapter.related, rules)


def quick_guide(rules: RuleSet) -> Entry:
    return Entry(None, "Quick guide", "\n".join(basics.quick_guide(rules)), FIRST_TOPICS, rules)
