import turtle, random
wn=turtle.Screen(); wn.setup(700,700); wn.bgcolor("black"); wn.tracer(0,0)
class Pen(turtle.Turtle):
    def __init__(self):
        turtle.Turtle.__init__(self); self.shape("square"); self.color("white"); self.penup(); self.speed(0)
n=17; level=[list("X"*n) for _ in range(n)]
def go(x,y):
    level[y][x]=" "; d=[(2,0),(-2,0),(0,2),(0,-2)]; random.shuffle(d)
    while d:
        dx,dy=d.pop()
        if 0<x+dx<n and 0<y+dy<n and level[y+dy][x+dx]=="X":
            level[y+dy//2][x+dx//2]=" "; go(x+dx,y+dy)
go(1,1); pen=Pen()
for y in range(n):
    for x in range(n):
        if level[y][x]=="X": pen.goto(-288+x*24,288-y*24); pen.stamp()
wn.listen(); wn.onkey(lambda:None,"Left")
while True: wn.update()
