"""The frontier as a row of entries, in its real order."""

from pygame import Rect

from mazeviz.model.orders import is_mix
from mazeviz.playback.scene import Scene
from mazeviz.recording.frontier_log import Entry
from mazeviz.render.paint import BODY, SMALL, Painter

HEIGHT = 54
# The name, the words under the two ends, and the end that leaves next.
CAPTIONS = {
    "stack": ("Stack", "oldest", "newest: out next", -1),
    "queue": ("Queue", "oldest: out next", "newest", 0),
    "random": ("Random", "any may be next", "newest", None),
    "mix": ("Mix", "oldest", "newest", None),
    "priority": ("By priority", "lowest: out next", "highest", 0),
    "path": ("Path stack", "first cell", "top: out next", -1),
}


def draw_strip(p: Painter, rect: Rect, scene: Scene, ring: bool) -> list[tuple[Rect, Entry]]:
    """`ring` points out the entry that leaves next. Returns where each entry was drawn."""
    theme, order, waiting = p.theme, scene.order, scene.tally.waiting
    if not order:
        return []
    name, first_word, last_word, next_out = CAPTIONS["mix" if is_mix(order) else order]
    rect = rect.copy()
    head = p.cut(rect, "top", 22)
    row = p.cut(rect, "top", 28).move(0, p.px(2))
    x = p.text(name, head.midleft, BODY - 1, face="medium").right + p.px(10)
    count = f"{waiting:,} {'deep' if order == 'path' else 'waiting'}"
    x = p.text(count, (x, head.centery), SMALL, theme.muted).right + p.px(12)
    words = f"{first_word}  …  {last_word}"
    if p.width(words, SMALL) > head.right - x:
        words = last_word if next_out == -1 else first_word
    p.text(words, head.midright, SMALL, theme.muted, "midright", within=head.right - x)

    priority = f" · {scene.grid.size}" if order == "priority" else ""
    widest = scene.name(scene.grid.size - 1) + priority
    width, gap = max(p.width(widest, SMALL, "medium") + p.px(10), p.px(42)), p.px(5)
    slots = max(3, (row.width + gap) // (width + gap))
    width = (row.width + gap) // slots - gap
    entries: list[Entry | None] = list(scene.entries(slots))
    if waiting > slots:
        front = (slots - 1) // 3 if next_out == -1 else (slots - 1) * 2 // 3
        front = min(max(front, 1), slots - 2)
        entries = [*entries[:front], None, *entries[len(entries) - (slots - 1 - front) :]]
    chips = []
    for index, entry in enumerate(entries):
        chip = Rect(row.left + index * (width + gap), row.top, width, row.height)
        if entry is None:
            p.text("· · ·", chip.center, SMALL, theme.muted, "center")
            continue
        stale = scene.is_stale(entry)
        fill, ink = (theme.control, theme.muted) if stale else (theme.waiting, theme.on_waiting)
        if order == "path":
            fill, ink = theme.path if scene.solving else theme.trail, (255, 255, 255)
        p.box(chip, fill)
        label = scene.name(entry.cell) + (f" · {entry.priority}" if order == "priority" else "")
        text = p.text(label, chip.center, SMALL, ink, "center", "medium")
        if stale:
            p.fill(Rect(text.left - p.px(2), text.centery, text.width + p.px(4), 1), ink)
        if ring and next_out is not None and index == next_out % len(entries):
            p.box(chip.inflate(p.px(6), p.px(6)), theme.text, 8, outline=2)
        chips.append((chip, entry))
    return chips
