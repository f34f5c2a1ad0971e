"""The aim, the cards, the deal and the turn."""

from canasta_engine.cards import JOKER
from canasta_engine.laying import CARDS_TO_KEEP
from canasta_engine.melds import MIN_SIZE
from canasta_engine.rulebook.text import phrases
from canasta_engine.rulesets import RuleSet
from canasta_engine.wording import canastas_needed, counted


def quick_guide(rules: RuleSet) -> list[str]:
    permission = " and your partner's yes" if rules.asking == "required" else ""
    return [
        "- Your turn: draw a card or take the pile, meld if you wish, then discard.",
        f"- A meld is {MIN_SIZE} or more cards of one rank. Jokers and 2s are wild.",
        f"- {rules.canasta_size} cards make a canasta: {rules.natural_canasta_bonus:,} natural, "
        f"{rules.mixed_canasta_bonus:,} mixed.",
        f"- Your side's first melds must be worth {phrases.minimums(rules)}.",
        "- To take the pile, meld its top card. If it is frozen, you need a natural pair.",
        "- A wild discard freezes the pile. A black three stops it for one turn.",
        f"- Red threes earn {phrases.red_three_scores(rules)}.",
        f"- Going out needs {canastas_needed(rules)}{permission}.",
        f"- The game ends {phrases.finish(rules)}.",
    ]


def aim(rules: RuleSet) -> list[str]:
    return [
        "The aim is to outscore your opponents by laying down melds, which are sets of one rank, "
        f"and building them into canastas of {rules.canasta_size} cards.",
        f"There are {rules.seats} players, in {rules.sides} sides. Partners sit opposite and "
        "share their melds and their score, but never show or pass each other cards.",
        "Each turn you draw a card or take the pile, meld if you wish, and discard.",
        f"The game ends {phrases.finish(rules)}, and the highest total wins.",
    ]


def deal(rules: RuleSet) -> list[str]:
    deck = rules.deck
    return [
        f"Each of the {rules.seats} players gets {rules.hand_size} cards, dealt one at a time.",
        f"The game uses {counted(rules.packs, 'pack')} with {deck.count(JOKER)} jokers, "
        f"{len(deck)} cards in all. Those left over lie face down as the stock, and one is turned "
        "up to start the discard pile.",
        "The player on the dealer's left plays first, and play goes clockwise. The first dealer "
        "is picked by chance; after that the deal moves left each round.",
        "A red three dealt to you is laid down and replaced before play begins.",
    ]


def upcard(rules: RuleSet) -> list[str]:
    return [
        "After the deal, one card is turned up to start the discard pile.",
        f"If it is {phrases.covered_upcards(rules)}, more cards are turned onto it until some "
        "other card is on top.",
        ""
        if rules.black_three_upcard_covered
        else "A black three stays on top, so the first player cannot take the pile.",
        f"Covered cards stay in the pile, and {phrases.freezers(rules)} among them freezes it.",
        "The first player may take the pile by the usual rules, if they can open.",
    ]


def turn(rules: RuleSet) -> list[str]:
    return [
        "First draw one card from the stock, or take the whole discard pile; never both. Next "
        "meld, if you wish, as much as you like. Last, discard one card, which ends your turn.",
        "You may meld only in your own turn, after the draw and before the discard. You never "
        "have to meld, and your hand may be any size.",
        "You must discard unless you go out. Any card will do, even the one just drawn, and it "
        "cannot be taken back.",
        f"Unless you can go out, keep {CARDS_TO_KEEP} cards when you meld: one to discard and one "
        "to hold. Play passes to the left.",
    ]


def card_values(rules: RuleSet) -> list[str]:
    return [
        "Each card is worth:",
        *[f"- {phrases.capital(line)}" for line in phrases.card_values()],
        "Cards count for you when melded and against you when left in a hand. The same values "
        "count toward opening. A wild card keeps its own value in any meld.",
        f"Red threes are a bonus instead: {phrases.red_three_scores(rules)}.",
    ]


def typing_cards(rules: RuleSet) -> list[str]:
    return [
        "Use the buttons, or type cards after /meld, /take or /discard. Case, spacing and suits "
        "do not matter.",
        "- Cards: K K K, kkk, 10 or T, black 3, king of spades",
        "- How many: 3 kings, Kx3, pair of 9s, or kings for all you hold",
        "- Wild cards: 2, deuce, joker, jk or wild",
        "- Several melds: 9 9 2, A A A",
        "- Where a wild card goes: 2 on queens",
        "If your words could mean two moves, neither is made, and you are told what to type.",
    ]
