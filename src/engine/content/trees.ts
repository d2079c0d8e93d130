import { LOCALES } from "../../common/text.ts";

/** Content before it is checked. */
export type Tree = Record<string, unknown>;

export const isTree = (value: unknown): value is Tree =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The branch under a key, or an empty one. */
export const branchOf = (tree: Tree, key: string): Tree => (isTree(tree[key]) ? tree[key] : {});

/** Lays `top` over `base`, key by key. A list is replaced whole, and null removes a key. */
export function overlay(base: unknown, top: unknown): unknown {
  if (top === undefined) return base;
  if (!isTree(top)) return top;
  // A name that was one string can still be given a translation.
  if (typeof base === "string" && LOCALES.some((locale) => locale in top)) {
    return { en: base, ...top };
  }
  if (!isTree(base)) return top;
  const keys = new Set([...Object.keys(base), ...Object.keys(top)]);
  return Object.fromEntries(
    [...keys].filter((key) => top[key] !== null).map((key) => [key, overlay(base[key], top[key])]),
  );
}

/** A copy that lacks whatever lies at a path. */
export function without(tree: unknown, [key, ...rest]: readonly PropertyKey[]): unknown {
  if (!isTree(tree) || typeof key !== "string" || !Object.hasOwn(tree, key)) return tree;
  const { [key]: branch, ...others } = tree;
  return rest.length === 0 ? others : { ...tree, [key]: without(branch, rest) };
}

/** The order of keys counts, since the first of an item's prices is its default. */
export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const valueAt = (tree: unknown, path: readonly string[]): unknown =>
  path.reduce((at, key) => (isTree(at) && Object.hasOwn(at, key) ? at[key] : undefined), tree);
