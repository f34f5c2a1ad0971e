"""The score of a round, and the end of the game."""

from dataclasses import dataclass

from canasta_engine.cards import value_of
from canasta_engine.game import Ending, Game
from canasta_engine.melds import count_canastas
from canasta_engine.rulesets import RuleSet


@dataclass(frozen=True, slots=True)
class ScoreItem:
    count: int = 0
    points: int = 0


@dataclass(frozen=True, slots=True)
class SideScore:
    natural_canastas: ScoreItem
    mixed_canastas: ScoreItem
    red_threes: ScoreItem
    going_out: ScoreItem
    melded_cards: ScoreItem
    cards_in_hand: ScoreItem

    @property
    def points(self) -> int:
        return (
            self.natural_canastas.points
            + self.mixed_canastas.points
            + self.red_threes.points
            + self.going_out.points
            + self.melded_cards.points
            + self.cards_in_hand.points
        )


@dataclass(frozen=True, slots=True)
class RoundResult:
    round_number: int
    ending: Ending
    went_out: int | None  # a seat
    sides: tuple[SideScore, ...]
    totals: tuple[int, ...]  # with this round
    winner: int | None  # a side, if this round ends the game


def round_result(game: Game) -> RoundResult | None:
    """None while the round goes on."""
    if game.ending is None:
        return None
    sides = tuple(_side_score(game, side) for side in range(game.rules.sides))
    totals = tuple(total + side.points for total, side in zip(game.totals, sides, strict=True))
    return RoundResult(
        round_number=game.round_number,
        ending=game.ending,
        went_out=None if game.ending == "stock" else game.turn.seat,
        sides=sides,
        totals=totals,
        winner=_winner(game.rules, game.round_number, totals),
    )


def _side_score(game: Game, side: int) -> SideScore:
    rules, melds = game.rules, game.melds[side]
    natural, mixed = count_canastas(rules, melds)
    melded = [card for meld in melds for card in meld.cards]
    held = [card for seat in rules.seats_of(side) for card in game.hands[seat]]
    threes = len(game.red_threes[side])
    threes_bonus = rules.red_three_bonuses[threes - 1] if threes else 0
    return SideScore(
        natural_canastas=ScoreItem(natural, natural * rules.natural_canasta_bonus),
        mixed_canastas=ScoreItem(mixed, mixed * rules.mixed_canasta_bonus),
        red_threes=ScoreItem(threes, threes_bonus if melds else -threes_bonus),
        going_out=_going_out(game, side),
        melded_cards=ScoreItem(len(melded), value_of(melded)),
        cards_in_hand=ScoreItem(len(held), -value_of(held)),
    )


def _going_out(game: Game, side: int) -> ScoreItem:
    rules = game.rules
    if game.ending == "stock" or rules.side_of(game.turn.seat) != side:
        return ScoreItem()
    if game.ending == "concealed" and rules.concealed_bonus is not None:
        return ScoreItem(1, rules.concealed_bonus)
    return ScoreItem(1, rules.going_out_bonus)


def _winner(rules: RuleSet, round_number: int, totals: tuple[int, ...]) -> int | None:
    best = max(totals)
    reached_score = rules.target_score is not None and best >= rules.target_score
    reached_round = rules.rounds is not None and round_number >= rules.rounds
    if (reached_score or reached_round) and totals.count(best) == 1:
        return totals.index(best)
    return None
