import { z } from "zod";
import type { Stat, Watcher } from "../../content/definitions.ts";
import type { Content } from "../content.ts";
import { isPeriodic } from "../../content/live-ops-index.ts";
import { isSame, isTree, valueAt, type Tree } from "../../content/trees.ts";
import { goalOf } from "../../progression/achievements.ts";

export type SectionChanges = Record<"added" | "changed" | "retired" | "removed", string[]>;

const isRetired = (definition: unknown): boolean =>
  isTree(definition) && definition.retired === true;

function compare(before: Tree, after: Tree): SectionChanges {
  const changes: SectionChanges = { added: [], changed: [], retired: [], removed: [] };
  for (const [id, definition] of Object.entries(after)) {
    if (!Object.hasOwn(before, id)) changes.added.push(id);
    else if (isRetired(definition) && !isRetired(before[id])) changes.retired.push(id);
    else if (!isSame(definition, before[id])) changes.changed.push(id);
  }
  changes.removed = Object.keys(before).filter((id) => !Object.hasOwn(after, id));
  return changes;
}

/** The sections that differ. It knows none by name, so a new section needs nothing here. */
export function changesBetween(from: Content, to: Content): Record<string, SectionChanges> {
  const names = Object.keys({ ...from.sections, ...to.sections });
  const compared = names.map(
    (name) => [name, compare({ ...from.sections[name] }, { ...to.sections[name] })] as const,
  );
  return Object.fromEntries(compared.filter(([, each]) => Object.values(each).flat().length > 0));
}

export interface ValueChange {
  /** Such as `achievements.racer.reward.gems`. */
  path: string;
  /** Left out where there was no value, or is none. */
  from?: unknown;
  to?: unknown;
}

const isRows = (value: unknown): value is Tree[] => Array.isArray(value) && value.every(isTree);

function compareValues(from: unknown, to: unknown, path: string): ValueChange[] {
  if (isSame(from, to)) return [];
  // A list of drops, days or tiers is compared row by row.
  if (isRows(from) && isRows(to)) return compareValues({ ...from }, { ...to }, path);
  if (!isTree(from) || !isTree(to)) return [{ path, from, to }];
  return Object.keys({ ...from, ...to }).flatMap((key) =>
    compareValues(from[key], to[key], `${path}.${key}`),
  );
}

/** The old and new values inside each definition that changed. */
export const valuesBetween = (from: Content, to: Content): ValueChange[] =>
  Object.entries(changesBetween(from, to)).flatMap(([section, { changed }]) =>
    changed.flatMap((id) => {
      const [before, after] = [from, to].map(({ sections }) => valueAt(sections, [section, id]));
      return compareValues(before, after, `${section}.${id}`);
    }),
  );

/** What existing players need for a change of content to be true of them. */
export const Work = z.object({
  /** Stats whose stored values no longer mean anything. */
  forget: z.array(z.string()),
  rebuild: z.array(z.string()),
  /** Achievements and earned items that someone may be due, by `prizeOf`. */
  prizes: z.array(z.string()),
  /** An item changed its slot, so it may be worn in the wrong one. */
  undress: z.boolean(),
  relevel: z.boolean(),
  relist: z.boolean(),
});
export type Work = z.output<typeof Work>;

export const prizeOf = ({ prize, id }: Watcher): string => `${prize}.${id}`;

const allWatchers = (content: Content): Watcher[] => [...content.watchers.values()].flat();

export function watchersIn(content: Content, prizes: readonly string[]): Watcher[] {
  const wanted = new Set(prizes);
  return allWatchers(content).filter((watcher) => wanted.has(prizeOf(watcher)));
}

/** All that decides who wins it. */
function termsOf(content: Content, watcher: Watcher): string {
  const { stat, balance, on, where, collects } = watcher.condition;
  const members = content.collections.get(collects ?? "")?.map(({ id }) => id);
  const goal = goalOf(content, watcher.condition);
  const terms = [prizeOf(watcher), watcher.subject, stat, balance, on, where, members, goal];
  return JSON.stringify(terms);
}

const foldOf = (stat: Stat | undefined): unknown =>
  stat && [stat.on, stat.where, stat.among, stat.fold, stat.of, stat.subject];

const rankingsOf = ({ boards }: Content): string[] =>
  [...boards.values()]
    .filter((board) => !isPeriodic(board))
    .flatMap(({ id, stat, order, subject }) => (stat ? [id, stat, order, subject].join() : []))
    .sort();

export function workBetween(from: Content, to: Content): Work {
  const differs = (id: string): boolean =>
    !isSame(foldOf(from.stats.get(id)), foldOf(to.stats.get(id)));
  const rebuild = [...to.stats.keys()].filter(differs);
  const standing = new Set(allWatchers(from).map((watcher) => termsOf(from, watcher)));
  const isFresh = (watcher: Watcher): boolean =>
    !standing.has(termsOf(to, watcher)) || rebuild.includes(watcher.condition.stat ?? "");
  return {
    forget: [...from.stats.keys()].filter(differs),
    rebuild,
    prizes: allWatchers(to).filter(isFresh).map(prizeOf),
    undress: [...to.items.values()].some(
      ({ id, slot }) => (from.items.get(id)?.slot ?? slot) !== slot,
    ),
    relevel: !isSame(from.levels, to.levels) || rebuild.includes("xp"),
    relist: !isSame(rankingsOf(from), rankingsOf(to)),
  };
}
