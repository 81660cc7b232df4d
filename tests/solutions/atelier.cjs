// A learner's atelier solution. `faults.json` lists the changes that break it.
const WEIGHT = { R: 7, B: 5, G: 3, Y: 2, W: 0 };
const words = [];
const reader = require("node:readline").createInterface({ input: process.stdin });
reader.on("line", (line) => words.push(...line.trim().split(" ")));
reader.on("close", () => {
  const materials = Array.from({ length: Number(words[0]) }, (_, m) => {
    const cell = (_, at) => [Number(words[1 + 32 * m + at]), WEIGHT[words[17 + 32 * m + at]]];
    const turns = [Array.from({ length: 16 }, cell)];
    while (turns.length < 4) turns.push(turn(turns.at(-1)));
    return turns;
  });
  console.log(dfs(materials, new Int8Array(25), new Int8Array(25), []));
  process.exit();
});

function turn(cells) {
  return cells.map((_, at) => cells[(at % 4) * 4 + 3 - (at >> 2)]);
}

function dfs(materials, quality, weight, used) {
  let score = 0;
  for (let at = 0; at < 25; at++) score += quality[at] * weight[at];
  if (used.length === 3) return score;
  let best = 0;
  materials.forEach((turns, m) => {
    if (used.includes(m)) return;
    const next = [...used, m];
    for (const cells of turns) {
      for (const corner of [0, 1, 5, 6]) {
        const q = quality.slice();
        const w = weight.slice();
        for (let i = 0; i < 16; i++) {
          const at = corner + 5 * (i >> 2) + (i % 4);
          q[at] = Math.max(0, Math.min(9, q[at] + cells[i][0]));
          if (cells[i][1]) w[at] = cells[i][1];
        }
        best = Math.max(best, dfs(materials, q, w, next));
      }
    }
  });
  return best;
}
