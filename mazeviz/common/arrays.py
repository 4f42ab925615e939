"""The kinds of numpy array in use."""

import math
import mmap
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]
Bytes = NDArray[np.uint8]


def narrowed(counts: Ints) -> Ints:
    """Numbers of 0 or more in the fewest bytes that hold them. Widen them to do sums."""
    return counts.astype(np.min_scalar_type(counts.max(initial=0)))


def lazy_zeros(shape: tuple[int, ...], dtype: type[np.integer[Any]]) -> NDArray[Any]:
    """Zeros that get their memory one small page at a time, as they are written.

    For a large array, `np.zeros` asks for huge pages, and touching several holds up a frame.
    """
    size = math.prod(shape) * np.dtype(dtype).itemsize
    return np.frombuffer(mmap.mmap(-1, size, access=mmap.ACCESS_COPY), dtype).reshape(shape)
