// The canvas. It repaints whenever the scene, the time or its own size changes.
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { time } from "../state/player";
import { isOutdated } from "../state/puzzle";
import { mode } from "../state/run";
import { scene } from "../state/scene";
import { boardSize, camera } from "../state/view";
import { words } from "../words";
import { handleBoardKey } from "./keys";
import { paint } from "./paint";
import { watchPointers } from "./pointers";

export function Board(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const stops = [keepSharp(canvas.current), keepPainted(canvas.current), watchPointers(canvas.current)];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  const scrollsPage = mode.value !== "edit" && mode.value !== "try" && camera.value.zoom === 1;
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: arrow keys must reach the board, not the screen reader
    <canvas
      id="board"
      ref={canvas}
      role="application"
      tabIndex={0}
      aria-label={words.value.board.label}
      data-mode={mode.value}
      data-outdated={isOutdated.value}
      style={{ touchAction: scrollsPage ? "pan-y" : "none" }}
      onKeyDown={handleBoardKey}
    />
  );
}

/** Follows the element's size, and the pixel ratio, which changes with zoom and between screens. */
function keepSharp(canvas: HTMLCanvasElement): () => void {
  let ratio: MediaQueryList | undefined;
  const measure = (): void => {
    const { width, height } = canvas.getBoundingClientRect();
    const scale = devicePixelRatio;
    boardSize.value = { width: Math.round(width * scale), height: Math.round(height * scale), scale };
    ratio?.removeEventListener("change", measure);
    ratio = matchMedia(`(resolution: ${scale}dppx)`);
    ratio.addEventListener("change", measure);
  };
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  return () => {
    observer.disconnect();
    ratio?.removeEventListener("change", measure);
  };
}

function keepPainted(canvas: HTMLCanvasElement): () => void {
  const context = canvas.getContext("2d", { alpha: false });
  return effect(() => {
    const { width, height } = boardSize.value;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (context && width > 0 && height > 0) paint(context, scene.value, time.value);
  });
}
