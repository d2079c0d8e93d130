// The values that a realm's staff have set. They lie over the maker's content, as that lies over
// the features' own.
import { z } from "zod";
import type { Definitions } from "./definitions.ts";
import { Scalar } from "./parts.ts";
import type { Source } from "./source.ts";
import { isTree, overlay, valueAt, type Tree } from "./trees.ts";

/** By key, such as `wallet.giftDailyCap`. Null unsets a value that is optional. */
export const Overrides = z.record(z.string(), Scalar.nullable());
export type Overrides = z.output<typeof Overrides>;

/** A key that starts with any other word starts with the id of a feature's settings. */
const SECTIONS = ["realm", "currencies", "features"];

/** After this, a key has the path of a definition, such as `offers.vip`, and its value is JSON. */
const DEFINITION = "content:";

export const keyOfDefinition = (path: string): string => DEFINITION + path;

/** The path, such as `offers.vip`, that a key defines. Undefined for the key of a setting. */
export const definitionIn = (key: string): string | undefined =>
  key.startsWith(DEFINITION) ? key.slice(DEFINITION.length) : undefined;

/** Whether staff have defined what lies at a path, such as `offers.vip`. */
export const isDefinedByStaff = ({ overrides }: Definitions, path: string): boolean =>
  Object.hasOwn(overrides, keyOfDefinition(path));

export function pathOf(key: string): string[] {
  const defined = definitionIn(key);
  if (defined) return defined.split(".");
  const path = key.split(".");
  return SECTIONS.includes(path[0] ?? "") ? path : ["settings", ...path];
}

/** Leaves out the values of what the content no longer has, such as a removed currency. */
export function applicableTo({ sections }: Definitions, overrides: Overrides): Overrides {
  const applies = ([key]: [string, unknown]): boolean => {
    const path = pathOf(key);
    if (path[0] === "features") return valueAt(sections, path) === true;
    return isTree(valueAt(sections, path.slice(0, -1)));
  };
  return Object.fromEntries(Object.entries(overrides).filter(applies));
}

function replaceAt(tree: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const branch = isTree(tree) ? tree : {};
  return { ...branch, [key]: replaceAt(branch[key], rest, value) };
}

export function withOverrides(source: Source, overrides: Overrides): Source {
  let merged: unknown = source.merged;
  for (const [key, value] of Object.entries(overrides)) {
    const path = pathOf(key);
    if (path[0] === "features") continue;
    if (key.startsWith(DEFINITION)) {
      merged = replaceAt(merged, path, JSON.parse(String(value)));
      continue;
    }
    merged = overlay(
      merged,
      path.reduceRight<unknown>((inner, step) => ({ [step]: inner }), value),
    );
  }
  return { ...source, merged: merged as Tree, overrides };
}
