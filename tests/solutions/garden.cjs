// A learner's garden solution. `faults.json` lists the changes that break it.
const lines = require("node:fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [[n, m, g, r], ...board] = lines.map((line) => line.split(" ").map(Number));
const plots = board.flat().flatMap((cell, at) => (cell === 2 ? [at] : []));

function bfs(greens, reds) {
  const color = Array(n * m).fill(0);
  const time = Array(n * m).fill(-1);
  const flower = Array(n * m).fill(false);
  const queue = [...reds, ...greens];
  for (const at of queue) [color[at], time[at]] = [greens.includes(at) ? 1 : 2, 0];
  let count = 0;
  for (const at of queue) {
    if (flower[at]) continue;
    for (let d = 0; d < 4; d++) {
      const x = Math.floor(at / m) + [1, -1, 0, 0][d];
      const y = (at % m) + [0, 0, 1, -1][d];
      if (x < 0 || y < 0 || x >= n || y >= m || board[x][y] === 0) continue;
      const to = x * m + y;
      if (color[to] === 0) {
        color[to] = color[at];
        time[to] = time[at] + 1;
        queue.push(to);
      } else if (!flower[to] && color[to] !== color[at] && time[to] === time[at] + 1) {
        flower[to] = true;
        count++;
      }
    }
  }
  return count;
}

function choose(i, greens, reds) {
  if (greens.length === g && reds.length === r) return bfs(greens, reds);
  if (i === plots.length) return 0;
  let best = choose(i + 1, greens, reds);
  if (greens.length < g) best = Math.max(best, choose(i + 1, [...greens, plots[i]], reds));
  if (reds.length < r) best = Math.max(best, choose(i + 1, greens, [...reds, plots[i]]));
  return best;
}

console.log(choose(0, [], []));
