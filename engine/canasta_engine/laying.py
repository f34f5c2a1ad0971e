"""The rules for putting cards on the table, by melding or by taking the pile."""

from dataclasses import dataclass

from canasta_engine.cards import RANK_ORDER, WILD_RANKS, Card, Cards, Rank, value_of
from canasta_engine.melds import (
    MIN_SIZE,
    Meld,
    Melds,
    check_one_rank,
    check_shape,
    enough_to_go_out,
    joined,
)
from canasta_engine.moves import Lay, Take, cards_from_hand
from canasta_engine.refusals import IllegalMove, Topic
from canasta_engine.views import SeatView
from canasta_engine.wording import a_card, canastas_needed, card_sign, counted, rank_plural

CARDS_TO_KEEP = 2
NATURALS_FOR_FROZEN_PILE = 2


@dataclass(frozen=True, slots=True)
class Laying:
    """What a meld or a take would do, legal or not."""

    groups: Melds  # one a rank, with the top card of a take
    melds: Melds  # all the side's melds afterwards
    new_canastas: Melds
    points: int
    cards_left: int


def preview(view: SeatView, move: Take | Lay) -> Laying:
    rules, pile = view.rules, view.table.pile
    from_hand = cards_from_hand(move)
    cards_left, points, laid = len(view.hand) - len(from_hand), value_of(from_hand), move.groups
    if isinstance(move, Take) and pile.top:
        laid = (Meld(pile.top.rank, (pile.top,)), *laid)
        cards_left += pile.cards_for_hand
        points += pile.top.value
    groups = joined(laid)
    melds = joined((*view.melds, *groups.values()))
    new_canastas = [
        melds[rank]
        for rank, group in groups.items()
        if 0 <= len(melds[rank].cards) - rules.canasta_size < len(group.cards)
    ]
    in_rank_order = sorted(melds.values(), key=lambda meld: RANK_ORDER[meld.rank])
    return Laying(
        tuple(groups.values()), tuple(in_rank_order), tuple(new_canastas), points, cards_left
    )


def check_laying(view: SeatView, move: Take | Lay) -> None:
    check_held(view, cards_from_hand(move))
    for group in move.groups:
        if group.rank in WILD_RANKS or not group.cards:
            raise IllegalMove(Topic.WILD_CARDS, "Wild cards only join a meld of natural cards.")
        check_one_rank(group)
    if isinstance(move, Take):
        _check_claim_on_pile(view, move)
    elif not move.groups:
        raise IllegalMove(Topic.MELDS, "Name the cards to meld.")

    laying = preview(view, move)
    touched = {group.rank: group for group in laying.groups}
    if Rank.THREE in touched:
        _check_black_threes(touched[Rank.THREE], laying)
    for meld in laying.melds:
        if meld.rank in touched:
            check_shape(view.rules, meld)

    going_out = laying.cards_left < CARDS_TO_KEEP
    bar = bar_to_going_out(view, laying.melds) if going_out else None
    concealed = going_out and not bar and _waives_minimum(view)
    if laying.points < view.minimum and not concealed:
        buried = isinstance(move, Take) and view.table.pile.size > 1
        raise IllegalMove(
            Topic.INITIAL_MELD,
            f"Your side needs {view.minimum} to open; these make {laying.points}."
            + (" Only the top card of the pile counts." if buried else ""),
        )
    if bar:
        left = counted(laying.cards_left, "card") if laying.cards_left else "no cards"
        raise IllegalMove(
            bar.topic,
            f"That would leave you {left}, "
            f"and you must keep {CARDS_TO_KEEP} unless you can go out. {bar}",
        )
    if bound_to_go_out(view) and not going_out:
        raise IllegalMove(
            Topic.ASKING_PARTNER,
            "Your partner said yes, so you must go out: meld all your cards, or all but one, "
            f"in one move. That would leave {laying.cards_left}.",
        )


def check_held(view: SeatView, cards: Cards) -> None:
    for card in cards:
        held, wanted = view.hand.count(card), cards.count(card)
        if held < wanted:
            raise IllegalMove(
                Topic.TURN,
                f"That needs {wanted} of {card_sign(card)}, and you hold {held}."
                if held
                else f"You do not hold {card_sign(card)}.",
            )


def check_pile_on_offer(view: SeatView) -> Card:
    """The top card, unless no cards from the hand could take this pile."""
    pile = view.table.pile
    if pile.top is None:
        raise IllegalMove(Topic.TAKING_PILE, "The pile is empty.")
    if pile.blocked:
        topic = Topic.BLACK_THREES if pile.top.is_black_three else Topic.FROZEN_PILE
        raise IllegalMove(topic, f"The pile cannot be taken with {a_card(pile.top)} on top.")
    if pile.size == len(view.hand) == 1 and not view.rules.one_card_takes_one_card:
        raise IllegalMove(Topic.ONE_CARD_PILE, "A hand of 1 card may not take a pile of 1 card.")
    return pile.top


def bar_to_going_out(view: SeatView, melds: Melds) -> IllegalMove | None:
    """What stops this player going out, once the side has these melds."""
    rules = view.rules
    if not enough_to_go_out(rules, melds):
        return IllegalMove(Topic.GOING_OUT, f"Your side needs {canastas_needed(rules)} to go out.")
    return bar_from_partner(view)


def bar_from_partner(view: SeatView) -> IllegalMove | None:
    question = view.table.turn.question
    if question == "no":
        return IllegalMove(Topic.ASKING_PARTNER, "Your partner said no for this turn.")
    if view.rules.asking == "required" and question != "yes":
        return IllegalMove(Topic.ASKING_PARTNER, "Ask your partner first: going out needs a yes.")
    return None


def bound_to_go_out(view: SeatView) -> bool:
    return view.rules.asking == "binding" and view.table.turn.question == "yes"


def is_concealed(view: SeatView, groups: Melds = ()) -> bool:
    """Whether going out now, after laying these groups, would earn the concealed bonus."""
    rules, turn = view.rules, view.table.turn
    older = {meld.rank for meld in view.melds}.difference(turn.ranks_started)
    return (
        rules.concealed_bonus is not None
        and view.seat not in view.table.melded_earlier
        and not turn.added_to_older_meld
        and not any(group.rank in older for group in groups)
        and any(
            meld.is_canasta(rules) and rank not in older
            for rank, meld in joined((*view.melds, *groups)).items()
        )
    )


def _waives_minimum(view: SeatView) -> bool:
    return view.rules.concealed_bonus is not None and view.table.turn.drew_from == "stock"


def _check_claim_on_pile(view: SeatView, move: Take) -> None:
    top = check_pile_on_offer(view)
    claim = joined(move.groups).get(top.rank, Meld(top.rank, ()))
    plural = rank_plural(top.rank)
    if not view.table.frozen_for(view.side):
        if not claim.cards and not view.meld_of(top.rank):
            raise IllegalMove(
                Topic.TAKING_PILE,
                f"Your side has no meld of {plural}, so taking the pile needs a pair of {plural} "
                f"from your hand, or {a_card(top)} and a wild card.",
            )
        return
    freezer = view.table.pile.freezer
    frozen = f"frozen by {a_card(freezer)}" if freezer else "frozen until your side opens"
    if claim.naturals < NATURALS_FOR_FROZEN_PILE:
        held = sum([card.rank is top.rank for card in view.hand])
        raise IllegalMove(
            Topic.FROZEN_PILE,
            f"The pile is {frozen}, so taking it needs a natural pair of {plural} from your hand"
            + (f"; you hold {held or 'none'}." if held < NATURALS_FOR_FROZEN_PILE else "."),
        )
    if claim.wilds and not view.rules.wilds_with_frozen_take:
        raise IllegalMove(
            Topic.FROZEN_PILE,
            f"The pile is {frozen}, so no wild card may go down with the {plural} that take it.",
        )


def _check_black_threes(group: Meld, laying: Laying) -> None:
    if laying.cards_left >= CARDS_TO_KEEP:
        raise IllegalMove(
            Topic.BLACK_THREES,
            "Black threes are melded only in going out, with at most 1 card left; "
            f"you would have {laying.cards_left}.",
        )
    if group.naturals < MIN_SIZE:
        raise IllegalMove(
            Topic.BLACK_THREES,
            f"Black threes go down {MIN_SIZE} or more together, not {group.naturals}.",
        )
