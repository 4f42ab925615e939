import random, pygame
class Maze:
    def __init__(s, R, C):
        s.R, s.C = R, C
        s.northWall = [[0]*(C+1) for _ in range(R+1)]
        s.eastWall = [[0]*(C+1) for _ in range(R+1)]
    def init(s):
        for i in range(s.R+1):
            for j in range(s.C+1):
                s.northWall[i][j] = 1; s.eastWall[i][j] = 1
    def gen(s):
        s.init()
        stack=[[1,1]]; seen=[[1,1]]
        while len(stack) > 0:
            i,j=stack[len(stack)-1]
            o=[p for p in ([i+1,j],[i-1,j],[i,j+1],[i,j-1]) if 1<=p[0]<=s.R and 1<=p[1]<=s.C and p not in seen]
            if o:
                a,b=p=random.choice(o)
                if a==i: s.eastWall[i][min(j,b)]=0
                else: s.northWall[min(i,a)][j]=0
                seen.append(p); stack.append(p)
            else: stack=stack[:-1]
            yield
pygame.init(); w=pygame.display.set_mode((500,500)); m=Maze(8,10); g=m.gen()
STEP=pygame.USEREVENT+1; pygame.time.set_timer(STEP,40); clock=pygame.time.Clock()
while 1:
    for e in pygame.event.get():
        if e.type==STEP: next(g,0)
        elif e.type==pygame.KEYDOWN and e.key==pygame.K_g: g=m.gen()
    w.fill(0xffffff)
    for i in range(9):
        for j in range(11):
            p=pygame.Vector2(20+j*45,480-i*45)
            if j and m.northWall[i][j]: pygame.draw.aaline(w,0,p,p-(45,0))
            if i and m.eastWall[i][j]: pygame.draw.line(w,color=0,start_pos=p,end_pos=p+(0,45))
    pygame.display.update(); clock.tick(30)
