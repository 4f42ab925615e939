import random
class Cell:
    pairs={'N':'S','S':'N','E':'W','W':'E'}
    def __init__(s,x,y): s.x,s.y=x,y; s.walls={'N':True,'S':True,'E':True,'W':True}
    def knock(s,o,w): s.walls[w]=False; o.walls[Cell.pairs[w]]=False
class Maze:
    def __init__(s,nx,ny): s.nx,s.ny=nx,ny; s.m=[[Cell(x,y) for y in range(ny)] for x in range(nx)]
    def __str__(s):
        rows=['-'*s.nx*2]
        for y in range(s.ny):
            row=['|']
            for x in range(s.nx): row.append(' |' if s.m[x][y].walls['E'] else '  ')
            rows.append(''.join(row)); row=['|']
            for x in range(s.nx): row.append('-+' if s.m[x][y].walls['S'] else ' +')
            rows.append(''.join(row))
        return '\n'.join(rows)
    def generate(s):
        st=[]; c=s.m[0][0]; nv=1
        while nv<s.nx*s.ny:
            nb=[(d,s.m[c.x+a][c.y+b]) for d,(a,b) in [('W',(-1,0)),('E',(1,0)),('S',(0,1)),('N',(0,-1))] if 0<=c.x+a<s.nx and 0<=c.y+b<s.ny and all(s.m[c.x+a][c.y+b].walls.values())]
            if not nb: c=st.pop(); continue
            d,o=random.choice(nb); c.knock(o,d); st.append(c); c=o; nv+=1
m=Maze(15,9); m.generate(); print(m)
