"""The discard pile and the stock."""

from canasta_engine.laying import CARDS_TO_KEEP
from canasta_engine.rulebook.text import phrases
from canasta_engine.rulesets import RuleSet
from canasta_engine.taking import NATURALS_FOR_FROZEN_PILE


def taking_pile(rules: RuleSet) -> list[str]:
    unopened = ", and until your side has opened" if rules.frozen_until_opened else ""
    return [
        "Instead of drawing, you may take the discard pile, or pack, if you meld its top card at "
        "once. You then get every card in it, never just some.",
        "Meld the top card with a natural pair from your hand, with one natural card and a wild "
        "card, or by adding it to your side's meld or canasta. Buried cards cannot help, but you "
        "may meld them afterwards.",
        f"Only a natural pair will do when the pile is frozen{unopened}. To open this way you "
        "must also reach the minimum.",
        "Nobody takes the pile with a wild card or a black three on top, or looks through it. "
        "While the stock lasts, you never have to take it.",
    ]


def frozen_pile(rules: RuleSet) -> list[str]:
    return [
        f"To take a frozen pile you need a natural pair: {NATURALS_FOR_FROZEN_PILE} cards from "
        "your hand that match its top card. This holds even if your side has a meld of that rank.",
        "The pile is frozen for everyone, you and your partner too, while "
        f"{phrases.freezers(rules)} is in it. That card is shown sideways, and the freeze lasts "
        "until the pile is taken.",
        "It is also frozen for a side that has not yet opened."
        if rules.frozen_until_opened
        else "It is not frozen for you merely because your side has not opened.",
        "Wild cards may go down beside the pair, but never in place of it."
        if rules.wilds_with_frozen_take
        else "No wild card may go down with the pair as you take the pile.",
        "You freeze the pile by discarding a wild card, and nobody can take it while that card is "
        "on top. A black three only stops it for one turn.",
    ]


def one_card_pile(rules: RuleSet) -> list[str]:
    return [
        "With one card in your hand, you may take a pile of one card, if its card fits your "
        "side's meld and you are allowed to go out."
        if rules.one_card_takes_one_card
        else "With one card in your hand, you may not take a pile of one card, even if it fits "
        "your side's meld. Draw from the stock instead.",
        "With more cards in your hand, you take a pile of one card like any other pile.",
        f"Any take must leave you {CARDS_TO_KEEP} cards, counting those from the pile, unless you "
        "can go out.",
    ]


def stock_exhausted(rules: RuleSet) -> list[str]:
    return [
        "When the stock runs out, the discards are not reshuffled. Whoever draws the last card "
        "finishes that turn; but if it is a red three, the round ends at once.",
        "After that, each player in turn takes the pile or passes, and the first pass ends the "
        "round.",
        "You must take the pile if it is not frozen and its top card alone may join your side's "
        "meld, unless that leaves you too few cards. Otherwise the choice is yours.",
        "A round that ends this way is scored as usual, with no bonus for going out.",
    ]
