import { expose } from "comlink";
import type { Run } from "#lean";
import { Exit, nodeGlobals } from "./node";
import { MOST_OUTPUT, tail } from "./output";

/** `new Function` puts two lines above the code. */
const WRAPPER_LINES = 2;

function describe(error: unknown): string {
  const line =
    error instanceof Error ? error.stack?.match(/(?:<anonymous>|Function):(\d+):\d+/)?.[1] : undefined;
  return tail(line ? `main.js:${Number(line) - WRAPPER_LINES}\n${error}` : String(error));
}

function run(code: string, input: string): Promise<Run> {
  const pause = setTimeout.bind(self);
  return new Promise((resolve) => {
    let printed = "";
    const fail = (error: unknown): void => {
      if (!(error instanceof Exit)) resolve({ crashed: describe(error) });
      else resolve(error.status === 0 ? { printed } : { crashed: `process.exit(${error.status})` });
    };
    const print = (text: string): void => {
      printed += text;
      if (printed.length > MOST_OUTPUT) throw new Exit(0);
    };
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      fail(event.reason);
    };

    const tasks: (() => void)[] = [() => new Function(code.replace(/^#!.*/, ""))()];
    // As globals, which the program may declare again, as it may in Node.
    for (const [name, value] of Object.entries(nodeGlobals(input, print, (task) => tasks.push(task))))
      Reflect.set(self, name, value);
    // The pause between tasks lets promises settle, and rejected ones be reported.
    const next = (idle: number): void => {
      const task = tasks.shift();
      try {
        task?.();
      } catch (error) {
        fail(error);
        return;
      }
      if (idle > 0 && !task) resolve({ printed });
      else pause(() => next(task ? 0 : idle + 1));
    };
    next(0);
  });
}

const api = { ready: (): boolean => true, run };
export type JavaScriptApi = typeof api;
expose(api);
