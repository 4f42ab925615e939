import os, random, time
from collections import defaultdict, deque

rows = int(input("Rows? "))
cols = int(input("Columns? "))
links = defaultdict(list)
frontier, inside = {(0, 1), (1, 0)}, {(0, 0)}

def near(r, c):
    return [(a, b) for a, b in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] if 0 <= a < rows and 0 <= b < cols]

def show(path=()):
    os.system("cls" if os.name == "nt" else "clear")
    print("┌" + "───┬" * (cols - 1) + "───┐")
    for r in range(rows):
        print("│" + "".join((" * " if (r, c) in path else "   ") + (" " if (r, c + 1) in links[r, c] else "│") for c in range(cols)))
        print("├" + "".join(("   " if (r + 1, c) in links[r, c] else "───") + "┼" for c in range(cols)))
    time.sleep(0.1)

while frontier:
    cell = random.choice(sorted(frontier))
    frontier.remove(cell)
    other = random.choice([n for n in near(*cell) if n in inside])
    links[cell].append(other)
    links[other].append(cell)
    inside.add(cell)
    frontier.update(n for n in near(*cell) if n not in inside)
    show()
queue, seen = deque([[(0, 0)]]), {(0, 0)}
while queue:
    path = queue.popleft()
    if path[-1] == (rows - 1, cols - 1):
        break
    for n in links[path[-1]]:
        if n not in seen:
            seen.add(n)
            queue.append(path + [n])
show(path)
with open("maze.txt", "w") as f:
    f.write(str(path))
