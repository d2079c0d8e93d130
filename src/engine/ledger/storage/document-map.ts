import type { DocumentKey } from "./port.ts";

/** Values by a document's kind and id. Joining the two into one key would cost more than the rest. */
export class DocumentMap<V extends DocumentKey> {
  readonly #byId = new Map<string, V[]>();

  constructor(values: Iterable<V> = []) {
    for (const value of values) this.set(value);
  }

  get(kind: string, id: string): V | undefined {
    const namesakes = this.#byId.get(id);
    if (namesakes) for (const value of namesakes) if (value.kind === kind) return value;
    return undefined;
  }

  /** Returns the value that it replaces. */
  set(value: V): V | undefined {
    const namesakes = this.#byId.get(value.id);
    if (!namesakes) return void this.#byId.set(value.id, [value]);
    let at = 0;
    while (at < namesakes.length && namesakes[at]?.kind !== value.kind) at++;
    const replaced = namesakes[at];
    namesakes[at] = value;
    return replaced;
  }

  values(): V[] {
    const all: V[] = [];
    for (const namesakes of this.#byId.values()) for (const value of namesakes) all.push(value);
    return all;
  }
}
