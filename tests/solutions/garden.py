# A learner's garden solution. `faults.json` lists the changes that break it.
import sys
from collections import deque
from itertools import combinations

input = sys.stdin.readline
n, m, g, r = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
plots = [(i, j) for i in range(n) for j in range(m) if board[i][j] == 2]


def bfs(greens, reds):
    seen = {cell: (0, "G") for cell in greens} | {cell: (0, "R") for cell in reds}
    q = deque((x, y, color) for (x, y), (_, color) in seen.items())
    flowers = set()
    count = 0
    while q:
        x, y, color = q.popleft()
        if (x, y) in flowers:
            continue
        t = seen[x, y][0] + 1
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= nx < n and 0 <= ny < m and board[nx][ny] != 0:
                if (nx, ny) not in seen:
                    seen[nx, ny] = t, color
                    q.append((nx, ny, color))
                elif seen[nx, ny][0] == t and seen[nx, ny][1] != color and (nx, ny) not in flowers:
                    flowers.add((nx, ny))
                    count += 1
    return count


best = 0
for used in combinations(plots, g + r):
    for greens in combinations(used, g):
        reds = [cell for cell in used if cell not in greens]
        best = max(best, bfs(greens, reds))
print(best)
