import type { Definitions, Watcher } from "./definitions.ts";

export type Input = "stat" | "balance" | "event" | "collection";

type Index = Record<Input, Map<string, readonly Watcher[]>>;

const indexes = new WeakMap<Definitions["watchers"], Index>();
const NONE: readonly Watcher[] = [];

function indexOf(watchers: Definitions["watchers"]): Index {
  const index: Index = {
    stat: new Map(),
    balance: new Map(),
    event: new Map(),
    collection: new Map(),
  };
  for (const [key, waiting] of watchers) {
    const [input, id] = key.split(":") as [Input, string];
    index[input].set(id, waiting);
  }
  return index;
}

/** What waits on an input. Every command asks many times, so this joins no strings to make a key. */
export function watchersOf(
  { watchers }: Definitions,
  input: Input,
  id: string,
): readonly Watcher[] {
  let index = indexes.get(watchers);
  if (!index) indexes.set(watchers, (index = indexOf(watchers)));
  return index[input].get(id) ?? NONE;
}
