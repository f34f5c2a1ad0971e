"""A rule set is data. No code asks for a rule set's name."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from canasta_engine.cards import PACK, Cards


class RuleSet(BaseModel):
    """Stored with each game, so a new option needs a default that keeps the old behaviour."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    title: str

    seats: int = 4
    sides: int = 2
    packs: int = 2
    hand_size: int = 11
    black_three_upcard_covered: bool = False

    # None: a meld holds no more wilds than naturals.
    max_wilds: int | None = 3
    canasta_size: int = 7

    red_three_freezes: bool = True
    frozen_until_opened: bool = True
    wilds_with_frozen_take: bool = True
    one_card_takes_one_card: bool = False

    # (from this total, this minimum), rising.
    opening_minimums: tuple[tuple[int, int], ...] = ((0, 50), (1500, 90), (3000, 120))
    minimum_below_zero: int = 15

    canastas_to_go_out: int = 1
    natural_canastas_to_go_out: int = 0
    mixed_canastas_to_go_out: int = 0
    # "binding": optional, and a yes compels. "required": a yes is needed, and only permits.
    asking: Literal["binding", "required"] = "binding"

    natural_canasta_bonus: int = 500
    mixed_canasta_bonus: int = 300
    going_out_bonus: int = 100
    # In place of the going-out bonus. None: going out concealed is nothing special.
    concealed_bonus: int | None = 200
    # By how many a side has laid, from one.
    red_three_bonuses: tuple[int, ...] = (100, 200, 300, 800)

    target_score: int | None = 5000
    rounds: int | None = None

    @property
    def deck(self) -> Cards:
        return PACK * self.packs

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)

    def partner_of(self, seat: int) -> int:
        return (seat + self.sides) % self.seats

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def wild_limit(self, naturals: int) -> int:
        return naturals if self.max_wilds is None else self.max_wilds

    def opening_minimum(self, total: int) -> int:
        reached = [minimum for start, minimum in self.opening_minimums if total >= start]
        return reached[-1] if reached else self.minimum_below_zero


BASIC = RuleSet(
    name="basic",
    title="Basic",
    black_three_upcard_covered=True,
    max_wilds=None,
    red_three_freezes=False,
    frozen_until_opened=False,
    wilds_with_frozen_take=False,
    one_card_takes_one_card=True,
    minimum_below_zero=50,
    concealed_bonus=None,
)
FOUR_ROUNDS = RuleSet(
    name="four-rounds",
    title="Four rounds",
    one_card_takes_one_card=True,
    canastas_to_go_out=2,
    natural_canastas_to_go_out=1,
    mixed_canastas_to_go_out=1,
    asking="required",
    concealed_bonus=None,
    target_score=None,
    rounds=4,
)
CLASSIC = RuleSet(name="classic", title="Classic")

RULE_SETS = {rules.name: rules for rules in (BASIC, FOUR_ROUNDS, CLASSIC)}
DEFAULT_RULES = BASIC


def rule_set(name: str) -> RuleSet:
    """Raises ValueError, which lists the names."""
    try:
        return RULE_SETS[name.strip().lower()]
    except KeyError:
        names = ", ".join(RULE_SETS)
        raise ValueError(f"There is no rule set {name[:40]!r}. Choose from {names}.") from None
