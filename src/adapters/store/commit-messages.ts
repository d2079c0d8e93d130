// What the commit thread is sent, and what it answers.
import type { Changes } from "../../engine/index.ts";
import { propertiesOf, type Value } from "./database.ts";
import { documents, entries, events, lists, notices, replies } from "./tables.ts";

/** `follows` is set when the changes were decided on top of the realm's previous request. */
export type CommitRequest = [realm: string, from: number, changes: PackedChanges, follows: boolean];

export interface Failure {
  message: string;
  kind: "damaged" | "unavailable" | "refused";
}

/** For each request, in order. */
export type CommitOutcomes = (Failure | undefined)[];

export const OUTDATED: Failure = {
  message: "The batch before this one was not stored",
  kind: "refused",
};

const FIELDS = Object.entries<string[]>({
  documents: propertiesOf(documents),
  removed: ["kind", "id"],
  listed: propertiesOf(lists),
  unlisted: propertiesOf(lists),
  entries: propertiesOf(entries),
  events: propertiesOf(events),
  notices: propertiesOf(notices),
  replies: propertiesOf(replies),
} satisfies Record<Exclude<keyof Changes, "sequence">, string[]>);

type Rows = Record<string, Record<string, Value>[]>;

/** Flat lists of values. Copying the rows as objects would copy the name of every field too. */
export type PackedChanges = [sequence: number, ...parts: Value[][]];

export function pack(changes: Changes): PackedChanges {
  const parts = FIELDS.map(([part, fields]) => {
    const values: Value[] = [];
    for (const row of (changes as unknown as Rows)[part] ?? []) {
      for (const field of fields) values.push(row[field] as Value);
    }
    return values;
  });
  return [changes.sequence, ...parts];
}

export function unpack([sequence, ...parts]: PackedChanges): Changes {
  const changes: Rows = {};
  for (const [index, [part, fields]] of FIELDS.entries()) {
    const [values = [], rows] = [parts[index], (changes[part] = [] as Rows[string])];
    for (let at = 0; at < values.length;) {
      const row: Record<string, Value> = {};
      for (const field of fields) row[field] = values[at++] as Value;
      rows.push(row);
    }
  }
  return { ...changes, sequence } as Changes;
}
