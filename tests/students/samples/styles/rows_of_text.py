import random
W,H=21,11
maze=["█"*W for _ in range(H)]
def put(x,y): maze[y]=maze[y][:x]+" "+maze[y][x+1:]
stack=[(1,1)]; put(1,1)
while stack:
    x,y=stack[-1]
    o=[(a,b) for a,b in((x+2,y),(x-2,y),(x,y+2),(x,y-2)) if 0<a<W and 0<b<H and maze[b][a]!=" "]
    if o:
        a,b=random.choice(o); put(a,b); put((a+x)//2,(b+y)//2); stack.append((a,b))
    else: stack.pop()
print("="*W); print("MY MAZE"); print("="*W)
for line in maze: print("".join(ch*2 for ch in line))
