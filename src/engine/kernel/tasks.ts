/** An exported function that keeps a core busy for long, such as a drawing or a search. */
export interface Task<I, O> {
  readonly module: string;
  readonly name: string;
  /** Never set; it only carries the types. */
  readonly type?: (input: I) => O;
}

/**
 * Names a task without loading its module, as in
 * `defineTask<typeof paint>(import.meta.url, "./paint.ts", "paint")`.
 */
export function defineTask<F extends (input: never) => unknown>(
  from: string,
  path: string,
  name: string,
): Task<Parameters<F>[0], Awaited<ReturnType<F>>> {
  const built = from.endsWith(".js") ? path.replace(/\.ts$/, ".js") : path;
  return { module: new URL(built, from).href, name };
}

export interface Threads {
  run<I, O>(task: Task<I, O>, input: I): Promise<O>;
  close(): Promise<void>;
}
