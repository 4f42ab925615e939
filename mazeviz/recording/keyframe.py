"""A copy of the layers to seek from."""

import numpy as np

from mazeviz.model.arrays import Bytes


class Keyframe:
    """Most planes hold only 0 and 1, and those are kept as bits."""

    def __init__(self, position: int, planes: Bytes) -> None:
        self.position = position
        self._planes = [
            (False, p.copy()) if p.max() > 1 else (True, np.packbits(p)) for p in planes
        ]
        self.nbytes = sum(plane.nbytes for _, plane in self._planes)

    def restore(self, planes: Bytes) -> None:
        for target, (packed, plane) in zip(planes, self._planes):
            target[:] = np.unpackbits(plane, count=len(target)) if packed else plane
