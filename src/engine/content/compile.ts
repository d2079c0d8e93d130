import type { z } from "zod";
import { deepFreeze } from "../documents.ts";
import type { Feature } from "../feature.ts";
import { inEveryLocale, type Text } from "../text.ts";
import type { Achievement, Board, Content, Item, Slot, Watcher } from "./content.ts";
import { coreContent } from "./core.ts";
import { ContentError, findProblems } from "./problems.ts";
import { ContentSchema, type Condition, type ParsedContent } from "./schema.ts";

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Lays `top` over `base`, key by key. A list is replaced whole, and null removes a key. */
function overlay(base: unknown, top: unknown): unknown {
  if (top === undefined) return base;
  if (!isTree(base) || !isTree(top)) return top;
  const keys = new Set([...Object.keys(base), ...Object.keys(top)]);
  return Object.fromEntries(
    [...keys].filter((key) => top[key] !== null).map((key) => [key, overlay(base[key], top[key])]),
  );
}

function gather(features: readonly Feature[]): Tree {
  const gathered: Record<string, Tree> = {};
  const parts = features.map(({ content, settings }) => ({
    ...content,
    settings: settings ? { [settings.id]: settings.defaults } : {},
  }));
  for (const part of [coreContent, ...parts]) {
    for (const [section, definitions] of Object.entries(part)) {
      for (const [id, definition] of Object.entries(definitions)) {
        const table = (gathered[section] ??= {});
        if (id in table)
          throw new ContentError([{ path: [section, id], message: "declared twice" }]);
        table[id] = definition;
      }
    }
  }
  return gathered;
}

function parse<T>(schema: z.ZodType<T>, source: unknown, path: string[] = []): T {
  const parsed = schema.safeParse(source);
  if (parsed.success) return deepFreeze(parsed.data);
  throw new ContentError(
    parsed.error.issues.map((issue) => ({
      path: [...path, ...issue.path],
      message: issue.code === "invalid_key" ? (issue.issues[0]?.message ?? "") : issue.message,
    })),
  );
}

const table = <T>(section: Record<string, T>): Map<string, T & { id: string }> =>
  new Map(Object.entries(section).map(([id, definition]) => [id, { id, ...definition }]));

function groupBy<T>(values: Iterable<T>, keyOf: (value: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}

const nameFromId = (id: string): Text =>
  inEveryLocale(() => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " "));

const withGoal = (text: Text, goal = 1): Text =>
  inEveryLocale((locale) => text[locale].replaceAll("{goal}", goal.toLocaleString(locale)));

function expandLadders(declared: ParsedContent["achievements"]): Map<string, Achievement> {
  const achievements = new Map<string, Achievement>();
  const taken = new Set<string>();
  for (const [ladder, { goals, rewards, ...shared }] of Object.entries(declared)) {
    for (const [rung, goal] of (goals ?? [shared.goal]).entries()) {
      const id = goals ? `${ladder}_${goal}` : ladder;
      for (const name of [id, ...shared.aliases]) {
        const clash = { path: ["achievements", ladder], message: `the id "${name}" is taken` };
        if (taken.has(name)) throw new ContentError([clash]);
        taken.add(name);
      }
      achievements.set(id, {
        ...shared,
        id,
        goal,
        name: withGoal(shared.name, goal),
        description: shared.description && withGoal(shared.description, goal),
        reward: rewards?.[rung] ?? shared.reward ?? {},
      });
    }
  }
  return achievements;
}

/** An item may name a slot that nobody declared. */
function listSlots(parsed: ParsedContent): Map<string, Slot> {
  const implied = Object.values(parsed.items)
    .filter(({ slot }) => !(slot in parsed.slots))
    .map(({ slot }) => [slot, { name: nameFromId(slot) }] as const);
  const slots = parse(ContentSchema.shape.slots, Object.fromEntries(implied));
  return table({ ...parsed.slots, ...slots });
}

function listBoards({ currencies, leaderboards, stats }: ParsedContent): Map<string, Board> {
  const boards = new Map<string, Board>();
  for (const [id, { name, icon }] of Object.entries(currencies)) {
    boards.set(id, { id, name, icon, order: "highest", subject: "player" });
  }
  for (const [id, board] of Object.entries(leaderboards)) {
    const stat = stats[board.stat];
    const name = board.name ?? stat?.name ?? nameFromId(id);
    boards.set(id, { ...board, id, name, subject: stat?.subject ?? "player" });
  }
  return boards;
}

function listWatchers(
  achievements: Iterable<Achievement>,
  items: Iterable<Item>,
  slots: ReadonlyMap<string, Slot>,
): Map<string, Watcher[]> {
  const watchers: Watcher[] = [];
  for (const achievement of achievements) {
    const { id, subject, retired, manual } = achievement;
    if (!retired && !manual)
      watchers.push({ prize: "achievement", id, subject, condition: achievement });
  }
  for (const { id, slot, earned, retired } of items) {
    const subject = slots.get(slot)?.subject ?? "player";
    if (earned && !retired) watchers.push({ prize: "item", id, subject, condition: earned });
  }
  const inputOf = ({ stat, balance, collects, on }: Condition): string => {
    if (stat) return `stat:${stat}`;
    if (balance) return `balance:${balance}`;
    return collects ? `collection:${collects}` : `event:${on}`;
  };
  return groupBy(watchers, ({ condition }) => inputOf(condition));
}

function parseSettings(
  features: readonly Feature[],
  written: Tree,
  names: Map<string, Text>,
): Map<string, unknown> {
  const parsed = new Map<string, unknown>();
  for (const { settings } of features) {
    if (!settings) continue;
    const value = parse(settings.schema, written[settings.id], ["settings", settings.id]);
    parsed.set(settings.id, value);
    for (const [key, name] of Object.entries(settings.names?.(value) ?? {})) names.set(key, name);
  }
  const stray = Object.keys(written).find((id) => !parsed.has(id));
  if (stray) throw new ContentError([{ path: ["settings", stray], message: "no such feature" }]);
  return parsed;
}

/**
 * Checks and indexes the features' content, with a maker's own laid over it.
 * @throws ContentError naming each field that is wrong.
 */
export function compileContent(features: readonly Feature[], own: unknown = {}): Content {
  const builtIn = gather(features);
  const parsed = parse(ContentSchema, overlay(builtIn, own));
  const problems = findProblems(parsed);
  if (problems.length > 0) throw new ContentError(problems);

  const named = {
    rarity: table(parsed.rarities),
    category: table(parsed.categories),
    currency: table(parsed.currencies),
    stat: table(parsed.stats),
    achievement: expandLadders(parsed.achievements),
    slot: listSlots(parsed),
    item: table(parsed.items),
    board: listBoards(parsed),
  };
  const names = new Map<string, Text>();
  for (const [what, definitions] of Object.entries(named)) {
    for (const { id, name } of definitions.values()) if (name) names.set(`${what}.${id}`, name);
  }

  const achievements = [...named.achievement.values()];
  for (const { id, hidden } of achievements) if (hidden) names.delete(`achievement.${id}`);
  const collectable = achievements.filter(({ collection, retired }) => collection && !retired);

  const builtInEvents = builtIn.events as Tree;
  const content: Content = {
    realm: parsed.realm,
    levels: parsed.levels,
    rarities: named.rarity,
    categories: named.category,
    currencies: named.currency,
    events: new Map(Object.entries(parsed.events)),
    reportable: new Set(Object.keys(parsed.events).filter((type) => !(type in builtInEvents))),
    stats: named.stat,
    achievements: named.achievement,
    slots: named.slot,
    items: named.item,
    boards: named.board,
    settings: parseSettings(features, parsed.settings, names),
    statsOn: groupBy(named.stat.values(), (stat) => stat.on),
    collections: groupBy(collectable, ({ collection = "" }) => collection),
    watchers: listWatchers(achievements, named.item.values(), named.slot),
    names,
  };
  const objections = features.flatMap((feature) => feature.check?.(content) ?? []);
  if (objections.length > 0) throw new ContentError(objections);
  return content;
}
