// The values that a realm's staff have set. They lie over the maker's content, as that lies over
// the features' own.
import { z } from "zod";
import type { Feature } from "../feature.ts";
import type { Content } from "./content.ts";
import { Scalar } from "./parts.ts";
import type { Source } from "./source.ts";
import { isTree, overlay, valueAt, type Tree } from "./trees.ts";

/** By key, such as `cookies.bakery.cooldownSeconds`. Null unsets a value that is optional. */
export const Overrides = z.record(z.string(), Scalar.nullable());
export type Overrides = z.output<typeof Overrides>;

/** A key that starts with any other word starts with the id of a feature's settings. */
const SECTIONS = ["realm", "currencies", "features"];

function pathOf(key: string): string[] {
  const path = key.split(".");
  return SECTIONS.includes(path[0] ?? "") ? path : ["settings", ...path];
}

/** What a key is set to in some content. */
export function valueOf({ sections, closed }: Content, key: string): Overrides[string] {
  const path = pathOf(key);
  if (path[0] === "features") return !closed.has(path[1] ?? "");
  return Scalar.safeParse(valueAt(sections, path)).data ?? null;
}

/** Leaves out the values of what the content no longer has, such as a removed currency. */
export function applicableTo({ sections }: Content, overrides: Overrides): Overrides {
  const applies = ([key]: [string, unknown]): boolean => {
    const path = pathOf(key);
    if (path[0] === "features") return valueAt(sections, path) === true;
    return isTree(valueAt(sections, path.slice(0, -1)));
  };
  return Object.fromEntries(Object.entries(overrides).filter(applies));
}

export function withOverrides(source: Source, overrides: Overrides): Source {
  let merged: unknown = source.merged;
  for (const [key, value] of Object.entries(overrides)) {
    const path = pathOf(key);
    if (path[0] === "features") continue;
    merged = overlay(
      merged,
      path.reduceRight<unknown>((inner, step) => ({ [step]: inner }), value),
    );
  }
  return { ...source, merged: merged as Tree, overrides };
}

/** The features that staff switched off, and those with a switch that need one of them. */
export function closedBy(features: readonly Feature[], overrides: Overrides): Set<string> {
  const isClosed = ({ id, whileOff, needs = [] }: Feature): boolean =>
    whileOff !== undefined &&
    (overrides[`features.${id}`] === false ||
      features.some((other) => needs.includes(other.id) && isClosed(other)));
  return new Set(features.filter(isClosed).map(({ id }) => id));
}

/** The names of the operations with which a player begins something in a feature. */
export const entrancesOf = ({ operations = [], whileOff = [] }: Feature): string[] =>
  operations
    .filter(({ access }) => access === "self" || access === "member")
    .filter(({ kind, route }) => kind !== "query" && !route?.startsWith("GET "))
    .filter((operation) => !whileOff.includes(operation))
    .map(({ name }) => name);
