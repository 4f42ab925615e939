"""A copy of the layers to seek from."""

import numpy as np

from mazeviz.common.arrays import Bytes
from mazeviz.model.layers import Planes


class Keyframe:
    """Most planes hold only 0 and 1, and those are kept as bits. One of 0s is not kept at all."""

    def __init__(self, position: int, planes: Planes) -> None:
        self.position = position
        self._bits: dict[int, Bytes] = {}
        self._bytes: dict[int, Bytes] = {}
        for index, plane in planes:
            if (most := plane.max()) > 1:
                self._bytes[index] = plane.copy()
            elif most:
                self._bits[index] = np.packbits(plane)
        self.nbytes = sum(kept.nbytes for kept in (*self._bits.values(), *self._bytes.values()))

    def restore(self, planes: Bytes, blank: bool = False) -> None:
        """Memory that has never been used is slow to touch, so `blank` planes are left alone."""
        for index, plane in enumerate(planes):
            if index in self._bytes:
                plane[:] = self._bytes[index]
            elif index in self._bits:
                plane[:] = np.unpackbits(self._bits[index], count=len(plane))
            elif not blank and plane.max():
                plane[:] = 0
