// Mouse, pen and touch on the board. One pointer uses the current tool; two zoom and pan.
import { hovered } from "../state/view";
import { moveCamera, paneAt } from "./camera";
import { cellAt, type Point } from "./scene";
import { type Drag, startDrag } from "./tools";

export function watchPointers(canvas: HTMLCanvasElement): () => void {
  const pressed = new Map<number, Point>();
  let drag: Drag | undefined;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top, width } = canvas.getBoundingClientRect();
    return {
      x: ((clientX - left) * canvas.width) / width,
      y: ((clientY - top) * canvas.height) / Math.max(1, canvas.clientHeight),
    };
  };
  const finish = (at?: Point): void => {
    drag?.end?.(at);
    drag = undefined;
  };

  const press = (event: PointerEvent): void => {
    if (event.button === 2) return;
    // With the pointer captured, its release arrives even outside the window.
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    if (pressed.size > 1) finish();
    else drag = startDrag(pointOf(event), event.button === 1 || event.shiftKey);
  };

  const move = (event: PointerEvent): void => {
    const [before, at] = [pressed.get(event.pointerId), pointOf(event)];
    if (event.pointerType !== "touch") {
      const grid = paneAt(at)?.grid;
      hovered.value = grid && cellAt(grid, at);
    }
    if (!before) return;
    pressed.set(event.pointerId, at);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) {
      drag?.move(before, at);
      return;
    }
    const span = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
    const between = ({ x, y }: Point): Point => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
    moveCamera(span(at) / span(before), between(before), between(at));
  };

  const release = (event: PointerEvent): void => {
    pressed.delete(event.pointerId);
    finish(event.type === "pointerup" ? pointOf(event) : undefined);
  };

  const wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    moveCamera(
      Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 30) * 0.01),
      pointOf(event),
    );
  };

  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  canvas.addEventListener("pointerdown", press, options);
  canvas.addEventListener("pointermove", move, options);
  canvas.addEventListener("pointerup", release, options);
  canvas.addEventListener("pointercancel", release, options);
  canvas.addEventListener("pointerleave", () => (hovered.value = undefined), options);
  canvas.addEventListener("wheel", wheel, options);
  return () => stop.abort();
}
