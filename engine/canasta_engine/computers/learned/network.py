"""A trained network, run on whole numbers so that it chooses alike on every machine.

A layer's units lie side by side in one big integer. One multiplication then does the work of a
row of weights, which is quick enough to do without NumPy.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import compress
from operator import mul
from struct import Struct

# Weights are stored multiplied by this.
SCALE = 4096
_LANE_BITS = 64


class _Lanes:
    def __init__(self, units: int) -> None:
        self._layout = Struct(f"<{units}Q")
        self._top_bits = _packed([1 << (_LANE_BITS - 1)] * units)

    def rectified(self, layer: int) -> tuple[int, ...]:
        """Each unit's value, or 0 where that is negative."""
        raised = layer + self._top_bits
        positive = raised & self._top_bits
        kept = raised & (positive - (positive >> (_LANE_BITS - 1)))
        return self._layout.unpack(kept.to_bytes(self._layout.size, "little"))


class Network:
    def __init__(
        self,
        position: list[list[int]],
        option: list[list[int]],
        bias: list[int],
        second: list[list[int]],
        second_bias: list[int],
        last: list[int],
    ) -> None:
        self._position = [_packed(row) for row in position]
        self._option = [_packed(row) for row in option]
        self._second = [_packed(row) for row in second]
        self._bias = _packed(bias)
        self._second_bias = _packed([each * SCALE for each in second_bias])
        self._last = last
        self._lower, self._upper = _Lanes(len(bias)), _Lanes(len(last))

    def scores(self, position: Sequence[int], options: Iterable[Sequence[int]]) -> list[int]:
        if len(position) != len(self._position):
            raise ValueError("The features have changed since these weights were trained.")
        shared = _weighed(position, self._position, self._bias)
        scores = []
        for option in options:
            lower = self._lower.rectified(_weighed(option, self._option, shared))
            upper = self._upper.rectified(_weighed(lower, self._second, self._second_bias))
            scores.append(_weighed(upper, self._last, 0))
        return scores


@cache
def networks(level: str) -> list[Network]:
    """One for each kind of decision."""
    saved = files(__package__).joinpath(f"{level}.json").read_bytes()
    return [Network(**weights) for weights in json.loads(saved)]


def _packed(numbers: list[int]) -> int:
    return sum([number << (_LANE_BITS * lane) for lane, number in enumerate(numbers)])


def _weighed(inputs: Sequence[int], rows: list[int], bias: int) -> int:
    return sum(map(mul, filter(None, inputs), compress(rows, inputs)), bias)
