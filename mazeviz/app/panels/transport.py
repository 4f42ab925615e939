"""The bottom bar: buttons, the timeline with the frontier's size over it, and the speed."""

import math
from functools import partial

import numpy as np
import pygame
from pygame import Rect

from mazeviz.app.keys import Actions
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.model.maze import counted
from mazeviz.playback.player import Player
from mazeviz.playback.view import FASTEST, SLOWEST
from mazeviz.render.paint import SMALL, Painter
from mazeviz.render.sprites import sprite

HEIGHT = 40
# Each action's icon.
BUTTONS = {
    "start": "end back",
    "step_back": "step back",
    "play": "play",
    "step_on": "step",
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
    if player.catching_up or not (player.plan.recipes or player.scenes()[0].solving):
        return "catching up…"
    step, events = player.moment
    if events:
        return f"step {step:,} + {counted(events, 'event')}"
    return f"step {step:,} of {player.last:,}" if player.complete else f"step {step:,}"


def draw_transport(ui: Ui, rect: Rect, player: Player, actions: Actions) -> Rect:
    """Returns the timeline's track."""
    p = ui.p
    p.fill(rect, p.theme.panel)
    rect = p.inset(rect, 10, 0)
    for name, icon in BUTTONS.items():
        main, action = name == "play", actions[name]
        box = Rect(0, 0, p.px(34 if main else 30), p.px(34 if main else 30))
        box.center = p.cut(rect, "left", 42 if main else 32).center
        icon = "pause" if main and player.direction else icon
        ui.button(name, box, "", action.run, action.tip, on=main, flat=True, icon=icon)
    _draw_speed(ui, p.cut(rect, "right", 214), player)
    # Its room depends only on the length, so that the timeline holds still.
    widest = p.width(f"step {player.length:,} of {player.length:,}", SMALL) / p.scale
    status = p.cut(rect, "right", max(130, 20 * math.ceil(widest / 20)))
    p.text(_status(player), status.midleft, SMALL, p.theme.muted, within=status.width)
    return _draw_timeline(ui, p.inset(rect, 8, 0), player)


def _draw_speed(ui: Ui, rect: Rect, player: Player) -> None:
    p, speed, last = ui.p, player.speed, len(SPEEDS) - 1
    label = "top speed" if speed == math.inf else f"{speed:,g} step{'' if speed == 1 else 's'}/s"
    p.text(label, p.cut(rect, "right", 98).midleft, SMALL, p.theme.muted)
    place = np.interp(min(speed, 2 * FASTEST), [*SPEEDS[:-1], 2 * FASTEST], range(last + 1))

    def move(share: float) -> None:
        player.speed = SPEEDS[round(share * last)]

    ui.slider("speed", p.inset(rect, 6, 6), float(place) / last, move, "Speed (Up, Down)")


def _draw_timeline(ui: Ui, rect: Rect, player: Player) -> Rect:
    p, plan = ui.p, player.plan
    origin = player.first if plan.recipe.endless else 0
    length = max(1, player.length - origin)

    def seek(share: float) -> None:
        player.pause()
        player.seek(origin + round(share * length))

    chart = p.inset(rect, 8, 3)
    chart.height = p.px(17)
    tip = "Drag to any step (Left, Right)."
    if top := _draw_sizes(p, chart, player, length):
        tip += f" The curve is the frontier's size, from 0 to {top:,}."
    if player.first:
        tip += f" Steps before {player.first:,} are forgotten."
    p.cut(rect, "top", 8)
    track = ui.slider("timeline", rect, (player.time - origin) / length, seek, tip)

    def x_of(step: float) -> int:
        return track.left + round(track.width * min(max((step - origin) / length, 0), 1))

    for x in range(track.left, x_of(player.first), p.px(8)):
        p.fill(Rect(x, track.top, p.px(5), track.height), p.theme.panel)
    if not plan.recipes:
        return track
    if plan.solvers and (carved := player.landmark("carved")) is not None:
        p.fill(Rect(x_of(carved), track.top - p.px(5), p.px(2), p.px(15)), p.theme.muted)
    for step, order in plan.recipe.switches:
        diamond = sprite("diamond", p.px(13), p.theme.waiting, p.theme.panel)
        mark = p.stamp(diamond, (x_of(step), track.top - p.px(10)))
        tip = f"From step {step:,}: {order}. A click goes there."
        ui.area(Area(mark, f"switch/{step}", tip, partial(player.go, (step, 0))))
    return track


def _draw_sizes(p: Painter, chart: Rect, player: Player, length: int) -> int:
    """The frontier's size so far, for each run. Returns the size at the top of the chart."""
    curves = [
        (pane, start + np.arange(len(sizes)) * stride, sizes)
        for pane, start, stride, sizes in player.frontier_sizes()
        if sizes.any()
    ]
    top = max((int(sizes.max()) for _, _, sizes in curves), default=0)
    for pane, steps, sizes in curves:
        shown = slice(0, int(np.searchsorted(steps, player.step, "right")), 1 + len(steps) // 200)
        xs = chart.left + steps[shown] / length * chart.width
        ys = chart.bottom - sizes[shown] / top * chart.height
        if len(xs) > 1:
            points = np.column_stack([xs, ys]).tolist()
            pygame.draw.lines(p.surface, p.theme.series[pane], False, points, p.px(1.4))
    return top
