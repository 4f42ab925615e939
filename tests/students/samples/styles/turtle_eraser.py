from turtle import *
import random

N, S = 9, 30
northWall = [[1] * (N + 1) for _ in range(N + 1)]
eastWall = [[1] * (N + 1) for _ in range(N + 1)]
speed(0); hideturtle(); bgcolor("white")

def seg(x, y, angle, length, colour):
    pu(); goto(x * S - 150, y * S - 150); seth(angle); pencolor(colour); pd(); fd(length * S)

for k in range(N + 1):
    seg(0, k, 0, N, "black")
    seg(k, 0, 90, N, "black")
seen = []

def eat(i, j):
    seen.append((i, j))
    ways = ["N", "E", "S", "W"]
    random.shuffle(ways)
    for way in ways:
        a, b = i + (way == "N") - (way == "S"), j + (way == "E") - (way == "W")
        if 1 <= a <= N and 1 <= b <= N and (a, b) not in seen:
            if a == i:
                eastWall[i][min(j, b)] = 0
                seg(min(j, b), i - 0.95, 90, 0.9, "white")
            else:
                northWall[min(i, a)][j] = 0
                seg(j - 0.95, min(i, a), 0, 0.9, "white")
            eat(a, b)

eat(1, 1)
done()
