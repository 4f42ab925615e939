"""The algorithms as a textbook has them, on (column, row) pairs. They share no code with mazeviz.

Each gives a row for every cell that it visits: skipped, cell, from, added, frontier, and numbers.
"""

from collections import deque

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def neighbours_by(order, joined):
    """`joined` says whether one can go from a cell to one beside it."""

    def neighbours(cell):
        beside = [(cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]) for way in order]
        return [other for other in beside if joined(cell, other)]

    return neighbours


def recursive_order(neighbours, start):
    """Each cell with its parent, as recursive depth-first search meets them."""
    found = {}

    def visit(cell, parent):
        found[cell] = parent
        for other in neighbours(cell):
            if other not in found:
                visit(other, cell)

    visit(start, None)
    return list(found.items())


def mouse(neighbours, start, stack):
    """The frontier is kept with its next entry first."""
    rows, visited, frontier = [], set(), []
    cell, parent, skipped = start, None, []
    while True:
        visited.add(cell)
        fresh = [other for other in neighbours(cell) if other not in visited]
        entries = [(other, cell) for other in fresh[1:]]
        frontier = entries + frontier if stack else frontier + entries
        added = fresh[:0:-1] if stack else fresh[1:]
        rows.append((skipped, cell, parent, added, [entry[0] for entry in frontier], ()))
        skipped = []
        if fresh:
            cell, parent = fresh[0], cell
            continue
        while frontier and frontier[0][0] in visited:
            skipped.append(frontier.pop(0)[0])
        if not frontier:
            return rows
        cell, parent = frontier.pop(0)


def backtracker(neighbours, start):
    rows, stack = [], []
    for cell, parent in recursive_order(neighbours, start):
        popped = []
        while stack and stack[0] != parent:
            popped.append(stack.pop(0))
        stack.insert(0, cell)
        rows.append((popped, cell, parent, [cell], list(stack), ()))
    return rows


def bfs(neighbours, start, goal):
    rows, queue, seen = [], deque([start]), {start: (None, 0)}
    while queue:
        cell = queue.popleft()
        parent, moves = seen[cell]
        added = [] if cell == goal else [n for n in neighbours(cell) if n not in seen]
        seen |= dict.fromkeys(added, (cell, moves + 1))
        queue += added
        rows.append(([], cell, parent, added, list(queue), (moves,)))
        if cell == goal:
            break
    return rows


def dfs(neighbours, start, goal):
    rows, stack, visited, skipped = [], [(start, None)], set(), []
    while stack and goal not in visited:
        cell, parent = stack.pop(0)
        if cell in visited:
            skipped.append(cell)
            continue
        visited.add(cell)
        fresh = [] if cell == goal else [n for n in neighbours(cell) if n not in visited]
        stack = [(other, cell) for other in fresh] + stack
        rows.append((skipped, cell, parent, fresh[::-1], [entry[0] for entry in stack], ()))
        skipped = []
    return rows


def cheapest_first(neighbours, start, goal, cost, estimates):
    """Dijkstra, or A* if it `estimates`. A stable sort keeps the frontier in order."""

    def h(cell):
        return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]) if estimates else 0

    rows, frontier, g, closed, skipped = [], [(h(start), start, None)], {start: 0}, set(), []
    while frontier and goal not in closed:
        _, cell, parent = frontier.pop(0)
        if cell in closed:
            skipped.append(cell)
            continue
        closed.add(cell)
        added = []
        for other in [] if cell == goal else neighbours(cell):
            if g[cell] + cost(other) < g.get(other, 10**9):
                g[other] = g[cell] + cost(other)
                added.append(other)
                frontier.append((g[other] + h(other), other, cell))
        frontier.sort(key=lambda entry: entry[0])
        numbers = (g[cell], h(cell), g[cell] + h(cell)) if estimates else (g[cell],)
        rows.append((skipped, cell, parent, added, [entry[1] for entry in frontier], numbers))
        skipped = []
    return rows


def rows_for(spec, neighbours, start, goal=None, cost=None):
    if spec.startswith("mouse"):
        return mouse(neighbours, start, stack=spec == "mouse:stack")
    if spec == "backtracker":
        return backtracker(neighbours, start)
    if spec in ("bfs", "dfs"):
        return (bfs if spec == "bfs" else dfs)(neighbours, start, goal)
    return cheapest_first(neighbours, start, goal, cost, estimates=spec == "a-star")
