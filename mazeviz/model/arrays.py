"""Names for the kinds of numpy array in use."""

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
