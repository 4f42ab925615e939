import sys, random, time
from OpenGL.GL import *
from OpenGL.GLUT import *
from OpenGL.GLU import *
class Cell:
    def __init__(self): self.northWall=True; self.eastWall=True; self.visited=False
R,C=8,12
grid=[[Cell() for _ in range(C)] for _ in range(R)]
class Stack:
    def __init__(self): self.items=[]
    def push(self,x): self.items.append(x)
    def pop(self): return self.items.pop()
    def peek(self): return self.items[-1]
    def empty(self): return not self.items
st=Stack(); st.push({"r":0,"c":0}); grid[0][0].visited=True; last=time.time()
def idle():
    global last
    if time.time()-last<0.1 or st.empty(): return
    last=time.time()
    r,c=st.peek()["r"],st.peek()["c"]
    o=[(a,b) for a,b in((r+1,c),(r-1,c),(r,c+1),(r,c-1)) if 0<=a<R and 0<=b<C and not grid[a][b].visited]
    if not o: st.pop(); return
    a,b=random.choice(o)
    setattr(grid[min(a,r)][min(b,c)],"eastWall" if a==r else "northWall",False)
    grid[a][b].visited=True; st.push({"r":a,"c":b}); glutPostRedisplay()
def reshape(w,h):
    glViewport(0,0,w,h); glMatrixMode(GL_PROJECTION); glLoadIdentity(); glOrtho(0,w,h,0,-1,1); glMatrixMode(GL_MODELVIEW)
    global S; S=min(w/C,h/R)
def display():
    glClear(GL_COLOR_BUFFER_BIT); glLineWidth(2.0)
    for r in range(R):
        for c in range(C):
            glPushMatrix(); glTranslatef(c*S,r*S,0); glBegin(GL_LINES)
            if grid[r][c].northWall: glVertex2d(0,S); glVertex2d(S,S)
            if grid[r][c].eastWall: glVertex2d(S,0); glVertex2d(S,S)
            glEnd(); glPopMatrix()
    glFlush()
glutInit(sys.argv); glutInitDisplayMode(GLUT_SINGLE|GLUT_RGB); glutInitWindowSize(600,400); glutCreateWindow("m")
glutReshapeFunc(reshape); glutDisplayFunc(display); glutIdleFunc(idle); glutMainLoop()
