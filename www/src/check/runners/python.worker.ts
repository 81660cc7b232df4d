import { expose } from "comlink";
import type { Run } from "#lean";
import harness from "./harness.py?raw";
import { MOST_OUTPUT, tail } from "./output";

let runOnce: ((code: string, input: string, mostOutput: number) => string) | undefined;

/** Pyodide reports no progress of its own, so count the bytes that it fetches. */
function countDownloads(report: (share: number) => void): void {
  const plainFetch = fetch;
  let received = 0;
  const counter = (): TransformStream<Uint8Array, Uint8Array> =>
    new TransformStream({
      transform(chunk, controller) {
        received += chunk.length;
        report(received / PYTHON.bytes);
        controller.enqueue(chunk);
      },
    });
  self.fetch = async (...request) => {
    // Pyodide logs a failed download and then waits for ever, so fail the whole worker instead.
    const response = await plainFetch(...request).catch(reportError);
    if (!response?.ok) reportError(new Error(`cannot download ${request[0]}`));
    return new Response(response?.body?.pipeThrough(counter()), response ?? undefined);
  };
}

const api = {
  async load(folder: string, report: (share: number) => void = () => {}): Promise<void> {
    if (runOnce) return;
    countDownloads(report);
    const { loadPyodide }: typeof import("pyodide") = await import(/* @vite-ignore */ `${folder}pyodide.mjs`);
    const pyodide = await loadPyodide({ indexURL: folder });
    runOnce = pyodide.runPython(`${harness}\nrun`, { globals: pyodide.toPy({}), filename: "<harness>" });
  },

  run(code: string, input: string): Run {
    const [printed, errors]: [string, string | null] = JSON.parse(runOnce?.(code, input, MOST_OUTPUT) ?? "");
    return errors === null ? { printed } : { crashed: tail(errors) };
  },
};

export type PythonApi = typeof api;
expose(api);
