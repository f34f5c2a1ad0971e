"""The players that were trained by self-play: `normal` and `expert`.

`counts`, `options`, `laying` and `features` are also compiled by Numba for training, so they
use plain loops over numbers and allocate nothing. A change to them needs new weights.
"""
