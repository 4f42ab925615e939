import pygame, random, sys, time
pygame.init()
R, C, CELL, M = 15, 20, 30, 40
WIDTH, HEIGHT = C*CELL+2*M, R*CELL+2*M+60
screen = pygame.display.set_mode((WIDTH, HEIGHT), pygame.RESIZABLE)
pygame.display.set_caption("Maze")
font = pygame.font.Font(None, 24)
def reset():
    global northWall, eastWall, visited
    northWall = [[True]*C for _ in range(R)]
    eastWall = [[True]*C for _ in range(R)]
    visited = [[False]*C for _ in range(R)]
def draw(cur=None, path=()):
    screen.fill((255,255,255))
    for r in range(R):
        for c in range(C):
            x, y = M+c*CELL, M+r*CELL
            if visited[r][c]: pygame.draw.rect(screen,(230,230,255),(x+1,y+1,CELL-1,CELL-1))
            if northWall[r][c]: pygame.draw.line(screen,(0,0,0),(x,y),(x+CELL,y),2)
            if eastWall[r][c]: pygame.draw.line(screen,(0,0,0),(x+CELL,y),(x+CELL,y+CELL),2)
    pygame.draw.line(screen,(0,0,0),(M,M+CELL),(M,M+R*CELL),2)
    pygame.draw.line(screen,(0,0,0),(M,M+R*CELL),(M+C*CELL,M+R*CELL),2)
    if len(path)>1: pygame.draw.lines(screen,(255,0,0),False,[(M+c*CELL+CELL//2,M+r*CELL+CELL//2) for r,c in path],3)
    t = font.render("hi",True,(0,0,0)); screen.blit(t,t.get_rect(center=(WIDTH//2,HEIGHT-20)))
    s = pygame.Surface((CELL,CELL),pygame.SRCALPHA); s.fill((0,255,0,90)); screen.blit(s,(M,M))
    pygame.display.flip(); pygame.event.pump()
def generate_maze():
    stack=[]; cur=(random.randint(0,R-1),random.randint(0,C-1)); visited[cur[0]][cur[1]]=True; n=1
    while n<R*C:
        r,c=cur; nb=[]
        if r>0 and not visited[r-1][c]: nb.append(("N",r-1,c))
        if r<R-1 and not visited[r+1][c]: nb.append(("S",r+1,c))
        if c>0 and not visited[r][c-1]: nb.append(("W",r,c-1))
        if c<C-1 and not visited[r][c+1]: nb.append(("E",r,c+1))
        if nb:
            d,a,b=nb.pop(random.randrange(len(nb))); stack.append(cur)
            if d=="N": northWall[r][c]=False
            if d=="S": northWall[a][b]=False
            if d=="E": eastWall[r][c]=False
            if d=="W": eastWall[a][b]=False
            visited[a][b]=True; cur=(a,b); n+=1
        else: cur=stack.pop()
        draw(cur); time.sleep(.01)
def solve_maze():
    stack=[]; cur=(0,0); seen={cur}
    while cur!=(R-1,C-1):
        r,c=cur
        nb=[p for p,ok in [((r-1,c),r>0 and not northWall[r][c]),((r+1,c),r<R-1 and not northWall[r+1][c]),((r,c-1),c>0 and not eastWall[r][c-1]),((r,c+1),c<C-1 and not eastWall[r][c])] if ok and p not in seen]
        if nb: stack.append(cur); cur=random.choice(nb); seen.add(cur)
        else: cur=stack.pop()
        draw(cur,stack+[cur])
    return stack+[cur]
reset(); generate_maze(); path=solve_maze()
while True:
    for e in pygame.event.get():
        if e.type==pygame.KEYDOWN and e.key==pygame.K_SPACE:
            reset(); generate_maze(); path=solve_maze()
    draw(None,path)
