// The board's colours. Green is light and red is dark, so the two differ without hue.

const light = {
  paper: "#fffdf8",
  ink: "#2e2822",
  quiet: "#6b6155",
  earth: "#efe2c8",
  earthShade: "#e9dabc",
  speck: "#d6c29d",
  edge: "#cdb78f",

  water: "#7dbde2",
  shore: "#b4dcec",
  ripple: "#dcf0fb",
  plot: "#b08a5c",
  furrow: "#7d5c37",
  green: "#86ca8c",
  greenFar: "#cdeab0",
  greenDeep: "#22683a",
  red: "#d1535f",
  redFar: "#ee9583",
  redDeep: "#8c1f2c",
  redMark: "#ffe4df",
  stray: "#e3c5f0",
  petal: "#fffdf6",
  petalEdge: "#6d4a3a",
  pollen: "#f5b324",
  focus: "#5b3fc0",
  warning: "#b45300",
  faint: "#5e5244",
  halo: "#fffdf8",
  brick: "#c9805c",
  mortar: "#b06a48",
  hearth: "#3a2820",
  accent: "#5b3fc0",
};

export type Palette = typeof light;
export type Theme = "light" | "dark";

export const palettes: Record<Theme, Palette> = {
  light,
  dark: {
    ...light,
    paper: "#211e1b",
    ink: "#f1eadf",
    quiet: "#b5aa9b",
    earth: "#463b2f",
    earthShade: "#4b4033",
    speck: "#5f513f",
    edge: "#63533f",

    water: "#255a7c",
    shore: "#3f7c9a",
    ripple: "#5b9cc2",
    plot: "#8d6d45",
    furrow: "#d9bd92",
    green: "#6db87a",
    greenFar: "#aad394",
    greenDeep: "#17522c",
    red: "#ad3c4a",
    redFar: "#d4705f",
    redDeep: "#751823",
    brick: "#8f563b",
    mortar: "#74432c",
    hearth: "#17100c",
    accent: "#b9a6ff",
  },
};

/** Each element's tile and its fill, in the order of their numbers. Their text is dark in both themes. */
export const elementColours = {
  R: { pale: "#fbdcd6", full: "#f0857c" },
  B: { pale: "#d9e8fa", full: "#7fb2ee" },
  G: { pale: "#dbf0d8", full: "#87cd8b" },
  Y: { pale: "#fdf2c8", full: "#f6d052" },
  W: { pale: "#f7f3ec", full: "#d9d2c6" },
};

export const ELEMENTS = ["R", "B", "G", "Y", "W"] as const;
export const TILE_INK = light.ink;
