"""tkinter: a canvas is a sheet, and the buttons are pressed in turn, as the keys are."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from types import ModuleType, SimpleNamespace
from typing import Any

from mazeviz.students.scripts.desktop import KEYS, FakeDesktop, Sheet
from mazeviz.students.scripts.stand_ins.anything import Anything, module_of

WIDGETS = """Tk Toplevel Frame LabelFrame Label Button Entry Scale Spinbox Checkbutton Radiobutton
    Menu OptionMenu Combobox Text Listbox Scrollbar StringVar IntVar DoubleVar BooleanVar"""
WORDS = """LEFT RIGHT TOP BOTTOM BOTH X Y N S E W NW NE SW SE NSEW EW CENTER END ALL NORMAL DISABLED
    HIDDEN HORIZONTAL VERTICAL RAISED SUNKEN FLAT GROOVE RIDGE ROUND YES NO"""
UNDOING = re.compile("quit|exit|close|reset|clear|stop|pause", re.IGNORECASE)


def modules(desktop: FakeDesktop) -> list[ModuleType]:
    turns = iter(KEYS)

    class Widget(Anything):
        # These serve a subclass that never calls `__init__`.
        _value: Any = ""
        _options: Mapping[str, Any] = {}

        def __init__(self, master: Any = None, *_: Any, **options: Any) -> None:
            self.master = master
            self._options = options
            self._value = options.get("value", options.get("from_", ""))
            command, text = options.get("command"), str(options.get("text", "close"))
            if command and not UNDOING.search(text) and "variable" not in options:
                turn = next(turns, None)
                desktop.listeners.append(lambda key: key == turn and command())

        def get(self, *_: Any) -> Any:
            variable = self._options.get("textvariable")
            return variable.get() if variable else self._value

        def set(self, value: Any) -> None:
            self._value = value

        def insert(self, _: Any, value: Any) -> None:
            self._value = str(value)

        def after(self, ms: float, func: Callable[..., Any] | None = None, *args: Any) -> Any:
            return (
                desktop.after(ms / 1000, partial(func, *args)) if func else desktop.wait(ms / 1000)
            )

        def after_idle(self, func: Callable[..., Any], *args: Any) -> Any:
            return self.after(0, func, *args)

        def after_cancel(self, ticket: int) -> None:
            desktop.cancel(ticket)

        def bind(self, sequence: str, func: Callable[[Any], Any], *_: Any, **__: Any) -> None:
            wanted = re.sub(r"[<>]|Key(Press|Release)?-?", "", sequence)

            def hear(key: str) -> None:
                if wanted in (key, ""):
                    func(SimpleNamespace(keysym=key, char={"space": " "}.get(key, key)))

            desktop.listeners.append(hear)

        def update(self) -> None:
            desktop.wait()
            desktop.run_timers()

        def update_idletasks(self) -> None:
            desktop.wait()

        def mainloop(self, *_: Any) -> None:
            desktop.main_loop()

        def winfo_width(self) -> int:
            return int(self._options.get("width", 800))

        def winfo_height(self) -> int:
            return int(self._options.get("height", 800))

        bind_all, winfo_screenwidth, winfo_screenheight = bind, winfo_width, winfo_height

    class Canvas(Widget):
        def __init__(self, *given: Any, **options: Any) -> None:
            super().__init__(*given, **options)
            self._sheet = Sheet(desktop)
            self._numbers = count(1)
            self._items: dict[int, tuple[bool, list[Any], dict[str, Any]]] = {}
            self._stale = False
            desktop.before_reading.append(self._repaint)

        def _create(self, boxed: bool, *coordinates: Any, **options: Any) -> int:
            flat = list(coordinates)
            while any(isinstance(each, tuple | list) for each in flat):
                flat = [n for e in flat for n in (e if isinstance(e, tuple | list) else [e])]
            self._items[number := next(self._numbers)] = boxed, flat, options
            self._paint(*self._items[number])
            return number

        def _paint(self, boxed: bool, flat: list[Any], options: dict[str, Any]) -> None:
            if options.get("state") == "hidden":
                return
            if not boxed:
                return self._sheet.lines(list(zip(flat[::2], flat[1::2])), options.get("fill"))
            x0, y0, x1, y1 = flat[:4]
            if options.get("fill"):
                self._sheet.box([(x0, y0), (x1, y1)], options["fill"])
            else:
                corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
                self._sheet.lines(corners, options.get("outline"), closed=True)

        def _repaint(self) -> None:
            if self._stale:
                self._sheet.shapes.clear()
                for item in self._items.values():
                    self._paint(*item)

        def _chosen(self, which: Any) -> list[int]:
            if isinstance(which, int):
                return [which] if which in self._items else []
            tags = {
                n: item[2].get("tags", item[2].get("tag", ())) for n, item in self._items.items()
            }
            return [n for n, t in tags.items() if which in (t.split() if type(t) is str else t)]

        def create_line(self, *coordinates: Any, **options: Any) -> int:
            return self._create(False, *coordinates, **options)

        def create_rectangle(self, *coordinates: Any, **options: Any) -> int:
            return self._create(True, *coordinates, **options)

        def delete(self, *which: Any) -> None:
            if "all" in which:
                self._items.clear()
                self._sheet.clear()
            for number in [number for each in which for number in self._chosen(each)]:
                self._stale |= bool(self._items.pop(number, None))

        def itemconfig(self, which: Any, **options: Any) -> None:
            for number in self._chosen(which):
                self._items[number][2].update(options)
                self._stale = True

        itemconfigure = itemconfig

    widgets = dict.fromkeys(WIDGETS.split(), Widget)
    members: dict[str, Any] = widgets | {word: word.lower() for word in WORDS.split()}
    members |= {"Canvas": Canvas, "mainloop": Widget().mainloop}
    members |= {"TclError": type("TclError", (Exception,), {})}
    themed = module_of("tkinter.ttk", widgets)
    return [module_of("tkinter", members | {"ttk": themed}, ["PhotoImage"]), themed]
