# A learner's atelier solution. `faults.json` lists the changes that break it.
WEIGHT = {"R": 7, "B": 5, "G": 3, "Y": 2, "W": 0}
n = int(input())
moves = []
for _ in range(n):
    values = [list(map(int, input().split())) for _ in range(4)]
    elements = [input().split() for _ in range(4)]
    grid = [list(zip(*rows)) for rows in zip(values, elements)]
    moves.append([])
    for turn in range(4):
        for corner in 0, 1, 5, 6:
            moves[-1].append([(corner + 5 * i + j, *grid[i][j]) for i in range(4) for j in range(4)])
        grid = list(zip(*grid[::-1]))


def dfs(quality, element, used):
    score = sum(q * WEIGHT[e] for q, e in zip(quality, element))
    if len(used) == 3:
        return score
    best = 0
    for m in range(n):
        if m in used:
            continue
        for move in moves[m]:
            q, e = quality[:], element[:]
            for at, value, color in move:
                q[at] = max(0, min(9, q[at] + value))
                if color != "W":
                    e[at] = color
            best = max(best, dfs(q, e, used + [m]))
    return best


print(dfs([0] * 25, ["W"] * 25, []))
exit()
