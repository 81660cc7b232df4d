import { expose } from "comlink";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { clamp, offscreen } from "../board/draw";
import { paint } from "../board/paint";
import type { Picture } from "./pictures";

const FRAME_MILLISECONDS = 50;
const MOST_FRAMES = 160;
const UNCHANGED = 255;

function encode(
  { scene, width, height }: Picture,
  steps: number,
  report: (share: number) => void,
): Uint8Array<ArrayBuffer> {
  const context = offscreen(width, height);
  const pixelsAt = (time: number): Uint8ClampedArray => {
    paint(context, scene, time);
    return context.getImageData(0, 0, width, height).data;
  };
  const smooth = scene.panes[0]?.puzzle === "atelier" && steps <= 3 ? 36 : 10;
  const frames = Math.min(MOST_FRAMES, steps * clamp(Math.floor(MOST_FRAMES / steps), 1, smooth));

  // One palette for the whole run, so that a pixel that does not change need not be stored again.
  const samples = new Uint8ClampedArray(width * height * 4 * 3);
  [0, 0.6, 1].forEach((share, nth) => {
    samples.set(pixelsAt(share * steps), nth * width * height * 4);
  });
  const palette = quantize(samples, UNCHANGED);
  const padded = [...palette, ...Array.from({ length: UNCHANGED + 1 - palette.length }, () => [0, 0, 0])];

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (let frame = 0; frame <= frames; frame++) {
    const pixels = applyPalette(pixelsAt((frame / frames) * steps), palette);
    const changes = pixels.map((pixel, at) => (pixel === before?.[at] ? UNCHANGED : pixel));
    const delay = frame === frames ? 2000 : frame === 0 ? 700 : FRAME_MILLISECONDS;
    gif.writeFrame(changes, width, height, {
      ...(frame === 0 && { palette: padded }),
      delay,
      transparent: frame > 0,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = pixels;
    report(frame / frames);
  }
  gif.finish();
  return gif.bytes();
}

const api = { encode };
export type GifApi = typeof api;
expose(api);
