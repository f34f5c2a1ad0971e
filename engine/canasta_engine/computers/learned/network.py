"""A trained network, run on whole numbers so that it chooses alike on every machine.

A layer's units lie side by side in one big integer. One multiplication then does the work of a
row of weights, which is quick enough to do without NumPy.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from struct import Struct

# Weights are stored multiplied by this.
SCALE = 4096
_LANE_BITS = 64
_ZERO = 1 << (_LANE_BITS - 1)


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
        self._bias = _packed([_ZERO + each for each in bias])
        self._second_bias = _packed([_ZERO + each * SCALE for each in second_bias])
        self._last = last
        self._lower, self._upper = Struct(f"<{len(bias)}Q"), Struct(f"<{len(last)}Q")

    def scores(self, position: Sequence[int], options: Iterable[Sequence[int]]) -> list[int]:
        shared = _weighed(position, self._position, self._bias)
        scores = []
        for option in options:
            lower = _weighed(option, self._option, shared)
            upper = _rectified(lower, self._lower, self._second, self._second_bias)
            scores.append(_rectified(upper, self._upper, self._last, 0))
        return scores


@cache
def networks(level: str) -> list[Network]:
    """One for each kind of decision."""
    saved = files(__package__).joinpath(f"{level}.json").read_bytes()
    return [Network(**weights) for weights in json.loads(saved)]


def _packed(numbers: list[int]) -> int:
    return sum([number << (_LANE_BITS * lane) for lane, number in enumerate(numbers)])


def _weighed(inputs: Sequence[int], rows: list[int], bias: int) -> int:
    return sum([each * row for each, row in zip(inputs, rows, strict=True) if each], bias)


def _rectified(layer: int, lanes: Struct, rows: list[int], bias: int) -> int:
    units = lanes.unpack(layer.to_bytes(lanes.size, "little"))
    firing = [(unit - _ZERO) * row for unit, row in zip(units, rows, strict=True) if unit > _ZERO]
    return sum(firing, bias)
