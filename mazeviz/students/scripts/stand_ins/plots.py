"""matplotlib: plotted lines and shown arrays go on a sheet."""

from types import ModuleType
from typing import Any

import numpy as np

from mazeviz.students.scripts.desktop import FakeDesktop, Sheet
from mazeviz.students.scripts.stand_ins.anything import Anything, methods_of, module_of


def modules(desktop: FakeDesktop) -> list[ModuleType]:
    sheet = Sheet(desktop)

    class Axes(Anything):
        def plot(self, xs: Any, ys: Any = (), *style: Any, **options: Any) -> list[Anything]:
            points = [(x, -y) for x, y in zip(np.ravel(xs).tolist(), np.ravel(ys).tolist())]
            sheet.lines(points, repr((style, options.get("color"))))
            return [Anything()]

        def imshow(self, array: Any, *_: Any, **__: Any) -> "Axes":
            sheet.clear()
            for y, row in enumerate(np.asarray(array).tolist()):
                for x, value in enumerate(row):
                    sheet.marks.append((True, (x, y), (x + 1, y + 1), repr(value)))
            return self

        def pause(self, seconds: float) -> None:
            desktop.wait(seconds)

        def clear(self) -> None:
            sheet.clear()

        def subplots(self, *_: Any, **__: Any) -> tuple["Axes", "Axes"]:
            return self, self

        def figure(self, *_: Any, **__: Any) -> "Axes":
            return self

        matshow = pcolormesh = set_data = imshow
        cla = clf = clear
        gca = subplot = add_subplot = axes = figure

    pyplot = module_of("matplotlib.pyplot", methods_of(Axes()))
    return [module_of("matplotlib", {"pyplot": pyplot}), pyplot]
