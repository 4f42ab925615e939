import random
W, H = 10, 6
parent = {(x, y): (x, y) for x in range(W) for y in range(H)}
def find(a):
    if parent[a] != a:
        parent[a] = find(parent[a])
    return parent[a]
edges = [((x, y), (x + 1, y)) for x in range(W - 1) for y in range(H)]
edges += [((x, y), (x, y + 1)) for x in range(W) for y in range(H - 1)]
random.shuffle(edges)
passages = set()
while edges:
    a, b = edges.pop()
    if find(a) != find(b):
        parent[find(a)] = find(b)
        passages.add((a, b))
print("Here is your maze:")
print("+---" * W + "+")
for y in range(H):
    print("|" + "".join("    " if ((x, y), (x + 1, y)) in passages else "   |" for x in range(W)))
    print("+" + "".join("   +" if ((x, y), (x, y + 1)) in passages else "---+" for x in range(W)))
