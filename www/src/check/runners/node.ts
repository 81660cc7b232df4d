// As much of Node as judge solutions use: reading standard input, and printing.

type Listener = (...values: unknown[]) => void;

/** Thrown by `process.exit`. */
export class Exit {
  constructor(readonly status: number) {}
}

class Emitter {
  #listeners: [string, Listener][] = [];

  on(event: string, listener: Listener): this {
    this.#listeners.push([event, listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    const entry: [string, Listener] = [
      event,
      (...values) => {
        this.#listeners = this.#listeners.filter((other) => other !== entry);
        listener(...values);
      },
    ];
    this.#listeners.push(entry);
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const [name, listener] of this.#listeners) if (name === event) listener(...values);
  }
}

class Bytes extends Uint8Array {
  override toString(): string {
    return new TextDecoder().decode(this);
  }
}

class Lines extends Emitter {
  #isOpen = true;

  constructor(private readonly lines: string[]) {
    super();
  }

  deliver(): void {
    for (const line of this.lines) this.emit("line", line);
    this.close();
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* this.lines;
  }
}

/** Node prints `-0` and `5n` as such, and a judge calls both wrong. */
function shown(value: unknown): string {
  if (Array.isArray(value)) return `[ ${value.map(shown).join(", ")} ]`;
  return Object.is(value, -0) ? "-0" : typeof value === "bigint" ? `${value}n` : String(value);
}

/** The globals of a Node program. `later` queues a task to run after the current one. */
export function nodeGlobals(
  input: string,
  print: (text: string) => void,
  later: (task: () => void) => void,
): Record<string, unknown> {
  const bytes = new Bytes(new TextEncoder().encode(input));
  let stdinData: Bytes | string = bytes;
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    resume: () => stdin,
    pause: () => stdin,
    async *[Symbol.asyncIterator]() {
      yield stdinData;
    },
    setEncoding() {
      stdinData = input;
      return stdin;
    },
  });
  later(() => {
    stdin.emit("data", stdinData);
    stdin.emit("end");
    stdin.emit("close");
  });
  const process = {
    stdin,
    stdout: { fd: 1, write: (text: unknown) => print(String(text)) },
    stderr: { fd: 2, write: () => {} },
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    nextTick: queueMicrotask.bind(self),
    exit(status = 0) {
      throw new Exit(status);
    },
  };
  const write = (target: unknown, text: unknown): void =>
    target === 1 || target === "/dev/stdout" ? print(String(text)) : undefined;
  const modules: Record<string, unknown> = {
    process,
    fs: {
      readFileSync: (_: unknown, encoding?: unknown) => (encoding ? input : bytes),
      writeSync: write,
      writeFileSync: write,
    },
    path: { join: (...parts: string[]) => parts.join("/"), resolve: (...parts: string[]) => parts.join("/") },
    readline: {
      createInterface() {
        const lines = new Lines(input.trimEnd().split("\n"));
        later(() => lines.deliver());
        return lines;
      },
    },
  };
  const module = { exports: {} };
  const require = (name: string): unknown => {
    const found = modules[name.replace(/^node:/, "")];
    if (!found)
      throw new Error(`Cannot find module '${name}' in the browser; the command line can check this program`);
    return found;
  };
  const log = (...values: unknown[]): void => print(`${values.map(shown).join(" ")}\n`);
  return {
    require: Object.assign(require, { main: module }),
    process,
    module,
    exports: module.exports,
    global: self,
    __dirname: ".",
    __filename: "main.js",
    console: { ...console, log, info: log, error() {}, warn() {} },
    setTimeout: later,
    setImmediate: later,
  };
}
