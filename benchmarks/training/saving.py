"""Writes trained weights in the whole numbers that the shipped players use."""

import json
from pathlib import Path

import numpy as np

from benchmarks.training.network import Array
from benchmarks.training.selfplay import Networks
from benchmarks.training.sparring import LEARNER
from canasta_engine.computers.learned.network import SCALE
from canasta_engine.computers.learned.options import DECISIONS


def save(nets: Networks, position_scale: Array, option_scale: Array, path: Path) -> None:
    """The features' means and factors are folded into the first layer."""
    saved = []
    for kind in DECISIONS:
        net = Networks(*(SCALE * layer[LEARNER, kind].astype(float) for layer in nets))
        position = np.rint(net.position * position_scale[1, :, None])
        option = np.rint(net.option * option_scale[kind, 1, :, None])
        bias = net.bias - position_scale[0] @ position - option_scale[kind, 0] @ option
        net = net._replace(position=position, option=option, bias=bias, second=net.second.T)
        saved.append({name: np.rint(w).astype(int).tolist() for name, w in net._asdict().items()})
    path.write_text(json.dumps(saved, separators=(",", ":")) + "\n")
