"""The bottom bar: buttons, the timeline with the frontier's size over it, and the speed."""

import math

import numpy as np
import pygame
from pygame import Rect

from mazeviz.app.keys import Actions
from mazeviz.app.ui.widgets import Ui
from mazeviz.model.maze import counted
from mazeviz.playback.player import Player
from mazeviz.playback.view import FASTEST, SLOWEST
from mazeviz.render.paint import SMALL, Painter
from mazeviz.render.sprites import sprite

HEIGHT = 66
# Each action's icon.
BUTTONS = {
    "start": "end back",
    "last_dead_end": "skip back",
    "step_back": "step back",
    "reverse": "play back",
    "play": "play",
    "step_on": "step",
    "next_dead_end": "skip",
    "end": "end",
}
SPEEDS = [SLOWEST, 1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000]
SPEEDS += [2500, 10_000, 25_000, 100_000, FASTEST, math.inf]


def change_speed(player: Player, change: int) -> None:
    if change > 0:
        player.speed = next((speed for speed in SPEEDS if speed > player.speed), math.inf)
    else:
        player.speed = next((speed for speed in SPEEDS[::-1] if speed < player.speed), SLOWEST)


def _status(player: Player) -> str:
    scene = player.scenes()[0]
    if player.catching_up or not (player.plan.recipes or scene.solving):
        return "Catching up…"
    steps = f"step {player.step:,}" + (f" of {player.last:,}" if player.complete else "")
    extra = f" + {counted(player.moment[1], 'event')}" if player.moment[1] else ""
    dropped = f"Steps before {player.first:,} are forgotten  ·  " if player.first else ""
    return f"{dropped}{'Solving' if scene.solving else 'Carving'}: {steps}{extra}"


def draw_transport(ui: Ui, rect: Rect, player: Player, actions: Actions) -> None:
    p = ui.p
    p.fill(rect, p.theme.panel)
    rect = p.inset(rect, 12, 0)
    for name, icon in BUTTONS.items():
        size = 46 if name == "play" else 30
        box = Rect(0, 0, p.px(size), p.px(size))
        box.center = p.cut(rect, "left", size + 5).center
        running = player.direction == {"play": 1, "reverse": -1}.get(name)
        action, icon = actions[name], "pause" if running else icon
        ui.button(name, box, "", action.run, action.tip, on=name == "play", icon=icon)
    _draw_speed(ui, p.cut(rect, "right", 230 if rect.width > p.px(800) else 160), player)
    _draw_timeline(ui, p.inset(rect, 12, 0), player)


def _draw_speed(ui: Ui, rect: Rect, player: Player) -> None:
    p, speed = ui.p, player.speed
    row, words = p.cut(rect, "bottom", 32), p.inset(rect, 8, 0).move(0, p.px(4))
    p.text("Speed", words.midleft, SMALL, p.theme.muted)
    label = "max" if speed == math.inf else f"{speed:,g} step{'' if speed == 1 else 's'}/s"
    p.text(label, words.midright, SMALL, anchor="midright")
    place = float(
        np.interp(min(speed, 2 * FASTEST), [*SPEEDS[:-1], 2 * FASTEST], range(len(SPEEDS)))
    )
    last = len(SPEEDS) - 1
    ui.slider(
        "speed",
        row,
        place / last,
        lambda share: setattr(player, "speed", SPEEDS[round(share * last)]),
    )


def _draw_timeline(ui: Ui, rect: Rect, player: Player) -> None:
    p, length, scene = ui.p, player.length, player.scenes()[0]
    origin = player.first if scene.endless else 0
    length = max(1, length - origin)

    def seek(share: float) -> None:
        player.pause()
        player.seek(origin + round(share * length))

    words = p.inset(p.cut(rect, "bottom", 20), 8, 0).move(0, -p.px(2))
    track = ui.slider("timeline", p.cut(rect, "bottom", 16), (player.time - origin) / length, seek)

    def x_of(step: float) -> int:
        return track.left + round(track.width * min(max((step - origin) / length, 0), 1))

    if player.first and not scene.endless:
        for x in range(track.left, x_of(player.first), p.px(8)):
            p.fill(Rect(x, track.top, p.px(5), track.height), p.theme.panel)
    status = p.text(
        _status(player), words.midright, SMALL, p.theme.muted, "midright", within=words.width
    )
    chart = Rect(track.left, rect.top + p.px(4), track.width, rect.height - p.px(3))
    if top := _draw_sizes(p, chart, player, length):
        note = f"Curve: frontier size, 0 to {top:,}"
        if p.width(note, SMALL) < status.left - words.left - p.px(12):
            p.text(note, words.midleft, SMALL, p.theme.muted)
    if not player.plan.recipes:
        return
    if player.plan.solvers and (carved := player.landmark("carved")) is not None:
        p.fill(Rect(x_of(carved), track.top - p.px(5), p.px(2), p.px(15)), p.theme.muted)
    for step, order in player.plan.recipe.switches:
        p.stamp(
            sprite("diamond", p.px(13), p.theme.waiting, p.theme.panel),
            (x_of(step), track.top - p.px(10)),
        )
        plate = Rect(0, 0, p.width(order, 12) + p.px(6), p.px(14))
        plate.center = x_of(step), chart.top + p.px(5)
        p.fill(plate, p.theme.panel)  # over the curve
        p.text(order, plate.center, 12, anchor="center")


def _draw_sizes(p: Painter, chart: Rect, player: Player, length: int) -> int:
    """The frontier's size so far, for each run. Returns the size at the top of the chart."""
    curves = [
        (pane, start + np.arange(len(sizes)) * stride, sizes)
        for pane, start, stride, sizes in player.frontier_sizes()
        if sizes.any()
    ]
    if not curves:
        return 0
    top = max(int(sizes.max()) for _, _, sizes in curves)
    for index, steps, sizes in curves:
        shown = slice(0, int(np.searchsorted(steps, player.step, "right")), 1 + len(steps) // 200)
        xs, ys = (
            chart.left + steps[shown] / length * chart.width,
            chart.bottom - sizes[shown] / top * chart.height,
        )
        if len(xs) > 1:
            pygame.draw.lines(
                p.surface,
                p.theme.series[index],
                False,
                np.column_stack([xs, ys]).tolist(),
                p.px(1.6),
            )
    return top
