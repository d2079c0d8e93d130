// Staff's values reach only a few small sections. Those are compiled again, and all the rest is
// shared with the content that they lie over.
import { deepFreeze } from "../../common/freeze.ts";
import type { Text } from "../../common/text.ts";
import { parsedFrom } from "./compile.ts";
import type { ContentProvider, Definitions, SettingsDefinition } from "./definitions.ts";
import { refillingIn } from "./economy-index.ts";
import { tryParse } from "./parsing.ts";
import { findProblems } from "./checks.ts";
import { ContentSchema, type ParsedContent } from "./schema.ts";
import type { Source } from "./source.ts";
import { table } from "./tables.ts";
import { isSame, isTree, valueAt, type Tree } from "./trees.ts";

const isJson = (value: unknown): value is Tree =>
  Array.isArray(value) || (isTree(value) && Object.getPrototypeOf(value) === Object.prototype);

/** A value equal to `next`, in which every part that `old` has too is `old`'s own. */
function sharing<T>(old: unknown, next: T): T {
  if (!isJson(old) || !isJson(next) || Array.isArray(old) !== Array.isArray(next)) return next;
  const parts = Object.entries(next).map(([key, part]) => [key, sharing(old[key], part)] as const);
  if (hasSameKeys(old, next) && parts.every(([key, part]) => part === old[key])) return old as T;
  return deepFreeze(
    Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts),
  ) as T;
}

const hasSameKeys = (a: object, b: object): boolean => isSame(Object.keys(a), Object.keys(b));

/** A table with some values replaced: the table itself if they are all as it has them. */
function replacing<T>(base: ReadonlyMap<string, T>, rows: [string, T][]): ReadonlyMap<string, T> {
  const changed = rows.filter(([key, value]) => !isSame(base.get(key), value));
  return changed.length === 0 ? base : new Map([...base, ...changed]);
}

function tuneSettings(
  declared: readonly SettingsDefinition[],
  base: Definitions,
  merged: Tree,
): Definitions | undefined {
  if (declared.length === 0) return base;
  const settings = new Map(base.settings);
  const names: [string, Text][] = [];
  for (const definition of declared) {
    const { id, schema } = definition;
    const { value, problems } = tryParse(schema, valueAt(merged, ["settings", id]));
    if (problems.length > 0) return undefined;
    const old = base.settings.get(id);
    const [before = {}, after = {}] = [old, value].map((each) => definition.names?.(each));
    if (!hasSameKeys(before, after)) return undefined;
    names.push(...Object.entries(after).filter(([key, name]) => !isSame(before[key], name)));
    settings.set(id, sharing(old, value));
  }
  const sections = { ...base.sections, settings: Object.fromEntries(settings) };
  return { ...base, sections, settings, names: replacing(base.names, names) };
}

function tuneRealm(base: Definitions, merged: Tree): Definitions | undefined {
  const { value: realm } = tryParse(ContentSchema.shape.realm, merged.realm);
  if (!realm) return undefined;
  const calendar = { ...base.calendar, timeZone: realm.timeZone };
  return { ...base, sections: { ...base.sections, realm }, realm, calendar };
}

function tuneOffers(
  base: Definitions,
  merged: Tree,
  parsed: ParsedContent,
): Definitions | undefined {
  const { value } = tryParse(ContentSchema.shape.offers, merged.offers);
  if (!value) return undefined;
  const offers = sharing(parsed.offers, value);
  if (findProblems({ ...parsed, offers }).length > 0) return undefined;
  const names = Object.entries(offers).map(([id, { name }]): [string, Text] => [
    `offer.${id}`,
    name,
  ]);
  return {
    ...base,
    sections: { ...base.sections, offers },
    offers: table(offers),
    names: replacing(base.names, names),
  };
}

function tuneCurrencies(
  base: Definitions,
  merged: Tree,
  parsed: ParsedContent,
): Definitions | undefined {
  const { value } = tryParse(ContentSchema.shape.currencies, merged.currencies);
  if (!value || !hasSameKeys(value, parsed.currencies)) return undefined;
  const currencies = sharing(parsed.currencies, value);
  if (findProblems({ ...parsed, currencies }).length > 0) return undefined;

  const all = Object.entries(currencies);
  const boards = all.flatMap(([id, { name, icon }]) => {
    const board = base.boards.get(id);
    return board ? [[id, { ...board, name, icon }] as [string, typeof board]] : [];
  });
  const names = all.flatMap(([id, { name }]): [string, Text][] => [
    [`currency.${id}`, name],
    [`board.${id}`, name],
  ]);
  return {
    ...base,
    sections: { ...base.sections, currencies },
    currencies: table(currencies),
    refilling: refillingIn(currencies),
    boards: replacing(base.boards, boards),
    names: replacing(base.names, names),
  };
}

/**
 * What compiling `tuned` would give, where that is `plain` with overrides and `base` was compiled
 * from `plain`. Undefined if it has a mistake, touches an item, or changes which ids exist outside
 * the offers. Those take the compiler.
 */
export function tuneDefinitions(
  features: readonly ContentProvider[],
  base: Definitions,
  plain: Source,
  tuned: Source,
): Definitions | undefined {
  const { merged, overrides = {} } = tuned;
  const isTouched = (...path: string[]): boolean =>
    valueAt(merged, path) !== valueAt(plain.merged, path);
  const parsed = parsedFrom(base);
  if (!parsed || !hasSameKeys(merged.settings ?? {}, plain.merged.settings ?? {})) return undefined;
  if (isTouched("items") || isTouched("slots")) return undefined;

  const touched = features
    .flatMap(({ settings }) => settings ?? [])
    .filter(({ id }) => isTouched("settings", id));
  let result = tuneSettings(touched, { ...base, overrides }, merged);
  if (result && isTouched("realm")) result = tuneRealm(result, merged);
  if (result && isTouched("currencies")) result = tuneCurrencies(result, merged, parsed);
  if (result && isTouched("offers")) result = tuneOffers(result, merged, parsed);
  return result;
}
