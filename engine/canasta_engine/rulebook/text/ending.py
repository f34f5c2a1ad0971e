"""Going out, the score and the end of the game."""

from canasta_engine.laying import CARDS_TO_KEEP
from canasta_engine.rulebook.text import phrases
from canasta_engine.rulesets import RuleSet
from canasta_engine.wording import canastas_needed


def going_out(rules: RuleSet) -> list[str]:
    return [
        f"To go out, play every card in your hand. Your side needs {canastas_needed(rules)}, "
        "which either partner may have made, even in this turn.",
        "You must first ask your partner and get a yes."
        if rules.asking == "required"
        else "You may ask your partner first, but need not.",
        "The last discard is optional: meld everything, or meld all but one card and discard it. "
        "It may be any card, even a wild card.",
        f"Going out ends the round at once and earns {rules.going_out_bonus:,}. Cards left in any "
        "hand, your partner's too, count against that side.",
        f"You need not go out just because you can. Until you may, a meld must leave you "
        f"{CARDS_TO_KEEP} cards.",
    ]


def asking_partner(rules: RuleSet) -> list[str]:
    if rules.asking == "required":
        need = "You must ask “May I go out?” and get your partner's yes before you go out."
        answers = "A yes allows you to go out but does not force you."
        when = "Ask at any point in your own turn."
    else:
        need = "You may ask your partner “May I go out?”, but you can go out without asking."
        answers = "If you ask, the answer binds you: after a yes you must go out."
        when = (
            "Ask after you draw or take the pile, before any further meld. You must hold at least "
            f"{CARDS_TO_KEEP} cards and be able to go out."
        )
    return [
        need,
        f"{answers} After a no, you may not go out in that turn.",
        when,
        "You may ask once a turn, and again in a later turn. The answer is a plain yes or no, and "
        "nothing is played until it comes.",
    ]


def concealed(rules: RuleSet) -> list[str]:
    meaning = (
        "Going out concealed means laying down your whole hand in one turn, having melded nothing "
        "before."
    )
    if rules.concealed_bonus is None:
        return [
            meaning,
            f"It earns nothing extra in these rules, only the usual {rules.going_out_bonus:,} for "
            "going out.",
            f"Your side still needs {canastas_needed(rules)}.",
            "If your side has not opened, you must still reach the minimum.",
        ]
    return [
        meaning,
        f"It earns {rules.concealed_bonus:,} in place of the usual {rules.going_out_bonus:,}.",
        "You must lay a canasta of your own. Your partner may have melded, but you may not add to "
        "those melds. A last discard is allowed.",
        "If you draw from the stock and lay it all in one move, you need no opening minimum. If "
        "you take the pile, the minimum applies.",
    ]


def scoring(rules: RuleSet) -> list[str]:
    hidden = f", or {rules.concealed_bonus:,} if concealed" if rules.concealed_bonus else ""
    return [
        "When a round ends, each side adds up:",
        "- The value of every card it melded, those in canastas too",
        f"- {rules.natural_canasta_bonus:,} for each natural canasta and "
        f"{rules.mixed_canasta_bonus:,} for each mixed one",
        f"- Red threes, {phrases.red_three_scores(rules)}; minus, if the side has no meld",
        f"- {rules.going_out_bonus:,} for going out{hidden}",
        "Then it takes off the value of the cards left in the partners' hands, even if one of "
        "them went out. There is no other penalty, not even for having no canasta.",
        "Partners share one score. It is added to their total, which can fall below zero.",
    ]


def game_end(rules: RuleSet) -> list[str]:
    if rules.target_score is None:
        detail = "There is no target score."
    else:
        detail = (
            f"A round is always played out, even if a side passes {rules.target_score:,} during "
            "it. If both sides get there, the higher total wins."
        )
    return [
        f"The game ends {phrases.finish(rules)}.",
        "The side with the highest total wins, whoever went out last.",
        detail,
        "If the totals are tied, another round is played.",
    ]
