import type { Element, Fluid, Kind, Sum } from "#lean";

const number = (value: number): string => value.toLocaleString("en");
const count = (value: number, noun: string): string => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
const choices = (value: number, kind: Kind): string =>
  count(value, kind === "garden" ? "placement" : "recipe");
const Colour = { green: "Green", red: "Red" };
const other = { green: "Red", red: "Green" };

export const en = {
  kinds: { garden: "Garden", atelier: "Atelier" },
  fluids: Colour,
  grounds: { lake: "Lake", land: "Land", plot: "Plot" },
  material: (index: number): string => `Material #${index + 1}`,
  cancel: "Cancel",
  close: "Close",
  copy: "Copy",

  header: {
    puzzle: "Puzzle",
    examples: "Examples",
    share: "Share",
    otherLanguage: "한국어",
    theme: "Switch between light and dark",
    openFull: "Open in Bloomkiln",
  },

  examples: {
    meadow: ["A small meadow", "Where should two green and two red fluids go?"],
    blocking: ["A flower that blocks", "The only way south closes as the flower opens."],
    detour: ["A late detour", "A flower closes the short way, and green comes round."],
    parity: ["No flower at all", "The plots are an odd distance apart, so the fluids never tie."],
    largest: ["As large as the contest allows", "50 × 50, with 4,200 placements."],
    firing: ["A first firing", "Three of four materials, turned and placed."],
    order: ["Order matters", "The last material decides the element, so red goes in last."],
    clamping: ["Clamping", "−9 does no harm in a cold kiln, and 5 + 7 is only 9."],
    white: ["White still adds", "W keeps the element but adds its value."],
  },

  input: {
    title: "Puzzle",
    placeholder: "Paste a garden or an atelier here",
    hint: "Paste, type or drop either puzzle.",
    open: "Open file",
    random: "Random",
    undo: "Undo",
    redo: "Redo",
    drop: "Drop the file to solve it",
    place: (line: number, column: number): string => `Line ${line}, column ${column}`,
    tooLong: "That text is longer than the limit of 1 MiB, so it was not opened.",
  },

  answer: {
    title: "Answer",
    unit: (score: number, kind: Kind): string =>
      (kind === "garden" ? "flower" : "point") + (score === 1 ? "" : "s"),
    bestOf: (total: number, kind: Kind): string => `best of ${choices(total, kind)}`,
    none: "No answer yet",
    searching: "Searching",
    stopped: "Stopped before the end",
    soFar: (score: number): string => `Best so far: ${number(score)}`,
    restart: "Search again",
    hidden: "The best is hidden",
    hide: "Hide the best",
    beyond: "Beyond the contest limits",
    agrees: "Agrees with the expected output",
    disagrees: (expected: number): string => `The text expects ${expected}, which differs`,
  },

  board: {
    title: "Board and player",
    label: "Board. Arrow keys move between cells, and Enter acts on one.",
    right: "Right",
    mistaken: "Mistaken",
    times: "Arrival times",
    coordinates: "Coordinates",
    zoomIn: "Zoom in (+)",
    zoomOut: "Zoom out (−)",
    fit: "Fit (0)",
    copyStep: "Copy this step as text",
    flower: "Flower",
    weights: { R: "× 7", B: "× 5", G: "× 3", Y: "× 2", W: "× 0" },
  },

  player: {
    start: "To the start (Home)",
    back: "Step back (←)",
    play: "Play (Space)",
    pause: "Pause (Space)",
    forward: "Step forward (→)",
    end: "To the end (End)",
    scrubber: "Step",
    speed: "Speed ([ and ])",
    step: {
      garden: {
        coarse: (at: number, last: number): string => `${at} / ${last} s`,
        fine: (at: number, last: number): string => `pop ${at} / ${last}`,
      },
      atelier: {
        coarse: (at: number, last: number): string => `step ${at} / ${last}`,
        fine: (at: number, last: number): string => `cell ${at} / ${last}`,
      },
    },
    score: (score: number, kind: Kind): string => count(score, kind === "garden" ? "flower" : "point"),
  },

  modes: { label: "Mode", watch: "Watch", edit: "Edit", try: "Try", check: "Check" },
  topics: { label: "Topic", why: "Why", algorithm: "Algorithm", all: "All scores", rules: "Rules" },

  why: {
    prompt: "Point at, tap or arrow to any cell to see why.",
    noRun: "There is no run on the board to explain yet.",
    lake: "Lake: fluid never enters it.",
    seed: (fluid: Fluid): string => `${Colour[fluid]} is placed on this plot, at second 0.`,
    reached: (fluid: Fluid, second: number, plot: string): string =>
      `${Colour[fluid]} came first, at second ${second}, from the plot at ${plot}.`,
    rival: (fluid: Fluid, second: number): string =>
      `${other[fluid]} would have entered at second ${second}, too late for a flower.`,
    flower: (second: number, green: string, red: string): string =>
      `Green from ${green} and red from ${red} both arrived at second ${second}, so a flower opened.`,
    late: (flower: string, second: number): string =>
      `The flower at ${flower} blocked the short way, which would have arrived at second ${second}.`,
    blocked: (flower: string): string =>
      `It stayed dry: flowers spread nothing, and the one at ${flower} closed the way here.`,
    cutOff: "It stayed dry: lakes cut it off from every plot that has fluid.",
    groups: "Which plots can meet?",
    parity:
      "Fluid changes chessboard colour every second. So two fluids can tie only if their plots are on one island and on squares of one colour.",
    islands: (plots: number, islands: number): string =>
      `${count(plots, "plot")} on ${count(islands, "island")}.`,
    group: (cells: string): string => `${cells} can meet.`,
    wrongColour: (cells: string): string => `${cells}: no other plot on the island has its square colour.`,
    alone: (cells: string): string => `${cells}: no other plot on the island.`,
    flowers: "Flowers in this run",
    at: (second: number): string => `${second} s`,
    more: (left: number): string => `and ${number(left)} more`,
    recipe: "This recipe",
    firing: (turns: number, cell: string): string =>
      `${turns === 0 ? "not turned" : `turned ${turns * 90}° clockwise`}, top left at ${cell}`,
    uncovered: "No material covers this cell, so it stays 0 and white.",
    clamped: ({ raw, after }: Sum): string => (raw === after ? "" : `, clamped to ${after}`),
    painter: (material: number, element: Element): string =>
      `Material #${material + 1} gave it ${element} last.`,
    unpainted: "No material coloured it, so it is still W.",
    share: (sum: string, total: number): string => `It scores ${sum} of the ${number(total)}.`,
  },

  algorithm: {
    garden: [
      "push every seeded plot, at second 0",
      "while the queue is not empty:",
      "  cell = pop()",
      "  if cell is a flower: continue",
      "  for next in land beside cell:",
      "    if next is dry:",
      "      fill it, push(next)",
      "    elif other colour, same second:",
      "      make next a flower",
    ],
    atelier: [
      "kiln = all 0, all W",
      "for material in recipe:",
      "  turn it, and lay it in the kiln",
      "  for each cell under it:",
      "    quality += value",
      "    clamp quality to 0..9",
      "    if element is not W: copy it",
      "score = sum of quality × weight",
    ],
    seeded: "The seeded plots are in the queue. Step forward to pop the first.",
    popped: (cell: string, fluid: Fluid, pushed: number): string =>
      `Popped ${cell}, ${fluid}. It pushed ${pushed === 0 ? "nothing" : count(pushed, "cell")}.`,
    bloomed: (cells: string): string => `${cells} became a flower while still in the queue.`,
    skipped: (cell: string): string =>
      `Popped ${cell}, which became a flower while it waited. It must not spread: this is the check that most wrong answers lack.`,
    queue: (length: number): string => `Queue (${number(length)}), front first`,
    nextFlower: "Next flower",
    popFlower: "Pop a flower",
    cold: "The kiln is cold. Step forward to add the first cell.",
    element: (element: Element): string =>
      element === "W" ? "W leaves the element as it is." : `The element becomes ${element}.`,
  },

  all: {
    counting: "Counting",
    cancelled: "Counting was cancelled.",
    restart: "Count again",
    hidden: "Show the best to see every score.",
    summary: (total: number, ties: number, kind: Kind): string =>
      `${choices(total, kind)}, of which ${number(ties)} ${ties === 1 ? "is the" : "tie for"} best.`,
    hint: "Click a bar to play one of them.",
    score: "Score",
    bar: (score: number, total: number, kind: Kind): string => `Score ${score}: ${choices(total, kind)}`,
    nth: (nth: number, total: number): string => `${number(nth)} of ${number(total)}`,
    previous: "Previous with this score",
    next: "Next with this score",
    best: "Back to the best",
  },

  rules: {
    garden: [
      "The input is N M G R, then N rows of M cells: 0 lake, 1 land, 2 a plot.",
      "Put all G green and all R red fluids on different plots. That is second 0.",
      "Each second, fluid spreads up, down, left and right to land that nothing has reached. Unused plots are plain land.",
      "A cell that green and red first reach in the same second becomes a flower, and spreads nothing.",
      "The answer is the most flowers that any placement gives.",
    ],
    atelier: [
      "The input is n, then for each material 4 rows of values from −9 to 9 and 4 rows of elements.",
      "The 5 × 5 kiln starts at quality 0 and element W. Put in exactly three different materials, one after another.",
      "Each may be turned, never mirrored, and must lie wholly inside.",
      "A covered cell adds the value and is clamped to 0..9 at once. It takes the element, unless that is W.",
      "The score adds up quality × weight: R 7, B 5, G 3, Y 2, W 0. The answer is the best score.",
    ],
    source: {
      garden: "After Baekjoon problem 18809, by BaaaaaaaaaaarkingDog.",
      atelier: "After Baekjoon problem 15898, by zlzmsrhak.",
    },
    cells: "Cells are written (row, column), from 0.",
    keys: "Keys",
    keyList: [
      ["Space", "play or pause"],
      ["← → , .", "step; on the board, arrows move between cells"],
      ["Home End", "start, end"],
      ["[ ]", "slower, faster"],
      ["+ − 0", "zoom; or Ctrl and the wheel, then drag to pan"],
      ["Ctrl+Z", "undo; with Shift, redo"],
    ],
  },

  edit: {
    brush: "Brush",
    hint: "Drag on the board to paint, or arrow to a cell and press Enter. Shift and drag pans.",
    rows: "Rows",
    cols: "Columns",
    greens: "Green",
    reds: "Red",
    material: "Material",
    value: (cell: string): string => `Value at ${cell}`,
    element: (cell: string): string => `Element at ${cell}`,
    add: "Add a material",
    remove: "Remove this material",
    unreadable: "Mend the text first, or generate a new puzzle.",
    generator: "Generate",
    shape: "Shape",
    seed: "Seed",
    size: "Size",
    sizes: { tiny: "Tiny", small: "Small", medium: "Medium", contest: "Contest limit", huge: "Huge" },
    generate: "Generate",
    shuffle: "New seed",
    shapes: {
      lakes: "Lakes",
      open: "Open",
      maze: "Maze",
      snake: "Snake",
      islands: "Islands",
      clustered: "Clustered plots",
      diagonal: "One parity",
      random: "Random",
      sparse: "Sparse",
      rich: "No negatives",
      poor: "Mostly negative",
      negative: "All negative",
      extreme: "Extreme values",
      pale: "Mostly white",
      white: "All white",
      alike: "Nearly equal",
    },
  },

  own: {
    invalid: "Make the puzzle valid first.",
    gardenHint: "Tap a plot, here or on the board, to make it green, red or empty again.",
    atelierHint:
      "Drag a material into the kiln to use it in the marked step. In the kiln, drag to move it and tap to turn it.",
    placed: (placed: number, total: number): string => `${placed} of ${total}`,
    empty: "Empty",
    clear: "Start again",
    step: (index: number): string => `Step ${index + 1}`,
    turn: (turns: number): string => `Turn it, now ${turns * 90}°`,
    corner: (cell: string): string => `Top left at ${cell}`,
    earlier: "Move earlier",
    later: "Move later",
    yours: "Your score",
    play: "Play it",
    best: "That is the best possible.",
    short: (best: number, gap: number): string =>
      `That is ${number(gap)} short of the best, ${number(best)}.`,
    rank: (rank: number, total: number, kind: Kind): string =>
      `Rank ${number(rank)} of ${choices(total, kind)}.`,
  },

  check: {
    tabs: { label: "Way to check", code: "My code", other: "C++, Java", gallery: "Common mistakes" },
    loading: "Loading",
    language: "Language",
    editor: "Your solution. Press Escape, then Tab, to leave.",
    placeholder: (kind: Kind): string => `Paste your ${kind} solution here`,
    privacy: "It runs only in this browser, and is never sent or put in a link.",
    start: (kind: Kind): string => `Check against the ${kind}`,
    stop: "Stop",
    phases: {
      loading: "Loading Python",
      hunting: "Looking for a failure",
      diagnosing: "Comparing with known mistakes",
      shrinking: "Shrinking the input",
    },
    runs: (runs: number): string => count(runs, "run"),
    verdicts: {
      "wrong-answer": "Wrong answer",
      crash: "Crash",
      timeout: "Not finished in this browser",
      "no-failure-found": "No failure found",
    },
    passed: (cases: number): string =>
      `It answered ${count(cases, "case")} rightly. That is not a proof; checking again tries others.`,
    slow: (seconds: number, cases: number): string =>
      `One input took over ${seconds} s here, after ${count(cases, "right answer")} and no wrong one. A browser is slower than the judge, so this is not the judge's timeout; the command line can tell.`,
    expected: "Expected",
    got: "Got",
    nothing: "(nothing)",
    unknown: "None of the known mistakes matches.",
    likely: "Likely mistake",
    show: "Show it on the board",
    parting: {
      garden: (second: number): string => `The two runs first differ at second ${second}.`,
      atelier: (step: number): string => `The two runs first differ at step ${step}.`,
    },
    answers: (expected: number, got: number): string =>
      `The answer is ${expected}; this mistake prints ${got}.`,
    command:
      "The command line checks any language, on your own machine. Install it from a clone of Bloomkiln, then run it beside your program.",
    install: "Install",
    printed: "What did your program print for this puzzle?",
    find: "Find mistakes",
    isRight: "That is the right answer for this puzzle.",
    needsContest: "This needs a valid puzzle within the contest limits.",
    wouldGive: "These mistakes would print that:",
    noneGive: "None of the known mistakes would print that.",
    galleryHint: "Pick one to see it play beside the right run.",
  },

  share: {
    link: "Link to this puzzle and step",
    embed: "Embed in a blog",
    png: "PNG of this step",
    gif: "GIF of the run",
    making: "Making the GIF",
  },

  notices: {
    copied: "Copied",
    notCopied: "The browser did not allow copying. Select the text and copy it yourself.",
    failed: (detail: string): string =>
      `That did not work (${detail}). Reloading loses nothing, and may help.`,
    offline: "This part has not been downloaded yet. Use it once online, and it will work offline too.",
    update: "A new version is ready.",
    reload: "Reload",
    noWasm: "Bloomkiln could not start",
    wasmMissing:
      "This browser has WebAssembly turned off, or is too old for it. Turn it on, or use a current Chrome, Firefox or Safari.",
    wasmFailed:
      "Its WebAssembly solver could not be loaded. Check the connection and reload; a very old browser may need an update.",
  },
};
