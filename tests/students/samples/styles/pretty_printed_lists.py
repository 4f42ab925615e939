import random, pprint
def make(n,m):
    g=[[1]*(2*m+1) for _ in range(2*n+1)]
    cells=[(1,1)]; g[1][1]=0
    while cells:
        i=random.randrange(len(cells)); y,x=cells[i]
        o=[(a,b) for a,b in((y+2,x),(y-2,x),(y,x+2),(y,x-2)) if 0<a<2*n and 0<b<2*m and g[a][b]]
        if o:
            a,b=random.choice(o); g[a][b]=g[(a+y)//2][(b+x)//2]=0; cells.append((a,b))
        else:
            cells[i]=cells[-1]; cells.pop()
    return g
pprint.pprint(make(6,8))
