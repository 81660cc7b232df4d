// Saving the board as a PNG or a GIF.
import { proxy } from "comlink";
import { offscreen } from "../board/draw";
import { paint } from "../board/paint";
import { type Scene, WHOLE } from "../board/scene";
import { lastStep, step } from "../state/player";
import { kind } from "../state/puzzle";
import { scene } from "../state/scene";
import { Bridge } from "../workers/bridge";
import type { GifApi } from "./gif.worker";

export interface Picture {
  scene: Scene;
  width: number;
  height: number;
}

/** The whole board, in a frame of its own shape rather than the window's. */
function picture(scale: number): Picture {
  const { coordinates } = scene.value;
  const panes = scene.value.panes.map((pane) => ({ ...pane, selected: undefined }));
  const [pane] = panes;
  let [width, height] = [panes.length > 1 ? 480 : 720, 560];
  if (pane?.puzzle === "garden") {
    const { rows, cols } = pane.draft;
    const cell = Math.max(
      3,
      Math.min(80, Math.floor(650 / Math.max(rows, cols * (panes.length > 1 ? 1.4 : 1)))),
    );
    const margin = coordinates || pane.title ? 48 : 24;
    [width, height] = [
      Math.max(cols * cell + margin, pane.title ? 200 : 0),
      rows * cell + margin + (pane.title ? 34 : 0),
    ];
  }
  return {
    scene: { ...scene.value, panes, camera: WHOLE, scale },
    width: width * panes.length * scale,
    height: height * scale,
  };
}

function download(blob: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function savePng(): Promise<void> {
  const { scene, width, height } = picture(2);
  const context = offscreen(width, height);
  paint(context, scene, step.value);
  download(await context.canvas.convertToBlob(), `bloomkiln-${kind.value}-step-${step.value}.png`);
}

export async function saveGif(signal: AbortSignal, report: (share: number) => void): Promise<void> {
  const encoder = new Bridge<GifApi>(
    () => new Worker(new URL("./gif.worker.ts", import.meta.url), { type: "module" }),
  );
  const still = picture(1);
  // Highlights belong to one step, not to the whole run.
  still.scene.panes = still.scene.panes.map((pane) => ({ ...pane, marks: {} }));
  const bytes = await encoder.call((api) => api.encode(still, lastStep.value, proxy(report)), signal);
  encoder.end();
  download(new Blob([bytes], { type: "image/gif" }), `bloomkiln-${kind.value}.gif`);
}
