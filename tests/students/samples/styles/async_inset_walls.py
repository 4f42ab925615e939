import asyncio, random, pygame
from collections import namedtuple
P=namedtuple("P","x y"); N=10; S=40
cells={P(x,y):15 for x in range(N+3) for y in range(N)}
D=[(1,4,0,-1),(2,8,1,0),(4,1,0,1),(8,2,-1,0)]
async def main():
    pygame.init(); sc=pygame.display.set_mode((520,400)); st=[P(0,0)]
    while True:
        if st:
            p=st[-1]; o=[(a,b,q) for a,b,dx,dy in D for q in [P(p.x+dx,p.y+dy)] if cells.get(q)==15]
            if o:
                a,b,q=random.choice(o); cells[p]&=~a; cells[q]&=~b; st.append(q)
            else: st.pop()
        sc.fill("black")
        for p,v in cells.items():
            x,y=p.x*S,p.y*S
            for bit,r in (1,(x,y,S,3)),(2,(x+S-3,y,3,S)),(4,(x,y+S-3,S,3)),(8,(x,y,3,S)):
                if v&bit: sc.fill("white",r)
        pygame.display.flip(); await asyncio.sleep(0.05)
asyncio.run(main())
