import type { Achievement, Board, ContentProvider, Definitions, Item } from "./definitions.ts";
import type { Payout, Slot, Watcher } from "./definitions.ts";
import type { Text } from "../../common/text.ts";
import type { Bundle } from "./bundles.ts";
import { indexEconomy } from "./economy-index.ts";
import { prizeRangesOf } from "./live-ops.ts";
import { rewardOf } from "./rewards.ts";
import { indexLiveOps } from "./live-ops-index.ts";
import { parseContent, tryParse } from "./parsing.ts";
import { ContentError, hintFor, type ContentProblem } from "./problems.ts";
import { ContentSchema, type Condition, type ParsedContent } from "./schema.ts";
import type { Source } from "./source.ts";
import { groupBy, nameFromId, table, withGoal } from "./tables.ts";
import { branchOf, type Tree } from "./trees.ts";

function expandLadders(parsed: ParsedContent): Map<string, Achievement> {
  const achievements = new Map<string, Achievement>();
  const taken = new Set<string>();
  for (const [ladder, { goals, rewards, ...shared }] of Object.entries(parsed.achievements)) {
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
        ...rewardOf(parsed, rewards?.[rung] ?? shared.reward ?? {}, {
          items: shared.items.map((item) => [item, 1]),
        }),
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
  const slots = ContentSchema.shape.slots.parse(Object.fromEntries(implied));
  return table({ ...parsed.slots, ...slots });
}

function listPayouts(parsed: ParsedContent): Map<string, Payout> {
  const payouts = [...table(parsed.payouts).values()].map((payout) => {
    const { gives, reward: pay } = rewardOf(parsed, payout.pay, { xp: payout.xp });
    return [payout.id, { ...payout, pay, gives }] as const;
  });
  return new Map(payouts);
}

function prizesOf(
  parsed: ParsedContent,
  written: ParsedContent["leaderboards"][string]["prizes"],
): { prizes: Board["prizes"]; gives?: Bundle[] } {
  if (!written) return { prizes: undefined };
  const ranges = prizeRangesOf(written);
  const gives = Array<Bundle>(Math.max(0, ...ranges.map(({ last }) => last))).fill({});
  for (const { first, last, prize } of ranges) gives.fill(prize, first - 1, last);
  return { gives, prizes: gives.map((prize) => rewardOf(parsed, prize).reward) };
}

/** Those that the maker wrote come first, since the first is the one that players are shown. */
function listBoards(parsed: ParsedContent, own: Tree): Map<string, Board> {
  const { currencies, leaderboards, stats } = parsed;
  const boards = new Map<string, Board>();
  for (const [id, { name, icon }] of Object.entries(currencies)) {
    boards.set(id, { id, name, icon, order: "highest", subject: "player" });
  }
  for (const [id, board] of Object.entries(leaderboards)) {
    const stat = stats[board.stat];
    const name = board.name ?? stat?.name ?? nameFromId(id);
    boards.set(id, {
      ...board,
      ...prizesOf(parsed, board.prizes),
      id,
      name,
      subject: stat?.subject ?? "player",
    });
  }
  const written = branchOf(own, "leaderboards");
  return new Map([...[...boards].filter(([id]) => Object.hasOwn(written, id)), ...boards]);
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
  features: readonly ContentProvider[],
  written: Tree,
): { values: Map<string, unknown>; problems: ContentProblem[] } {
  const values = new Map<string, unknown>();
  const problems: ContentProblem[] = [];
  for (const { id, schema } of features.flatMap(({ settings }) => settings ?? [])) {
    const parsed = tryParse(schema, written[id], ["settings", id]);
    values.set(id, parsed.value);
    problems.push(...parsed.problems);
  }
  for (const stray of Object.keys(written).filter((id) => !values.has(id))) {
    const message = `no such feature runs${hintFor(stray, [...values.keys()])}`;
    problems.push({ path: ["settings", stray], message });
  }
  return { values, problems };
}

const parsedByItems = new WeakMap<Definitions["items"], ParsedContent>();

/** The checked sections from which some definitions were indexed. */
export const parsedFrom = ({ items }: Definitions): ParsedContent | undefined =>
  parsedByItems.get(items);

/** @throws ContentError with every mistake that it finds, and with `misuses`. */
export function compileDefinitions(
  features: readonly ContentProvider[],
  source: Source,
  misuses: ContentProblem[],
): Definitions {
  const settings = parseSettings(features, branchOf(source.merged, "settings"));
  const parsed = parseContent(source.merged, [...misuses, ...settings.problems]);

  const named = {
    rarity: table(parsed.rarities),
    category: table(parsed.categories),
    currency: table(parsed.currencies),
    stat: table(parsed.stats),
    achievement: expandLadders(parsed),
    slot: listSlots(parsed),
    item: table(parsed.items),
    board: listBoards(parsed, source.own),
    payout: listPayouts(parsed),
  };
  parsedByItems.set(named.item, parsed);
  const names = new Map<string, Text>();
  for (const [what, definitions] of Object.entries(named)) {
    for (const { id, name } of definitions.values()) if (name) names.set(`${what}.${id}`, name);
  }

  for (const { id, name = nameFromId(id) } of named.payout.values())
    names.set(`payout.${id}`, name);
  for (const tuning of features.flatMap((feature) => feature.settings ?? [])) {
    const held = tuning.names?.(settings.values.get(tuning.id)) ?? {};
    for (const [key, name] of Object.entries(held)) names.set(key, name);
  }

  const achievements = [...named.achievement.values()];
  for (const { id, hidden } of achievements) if (hidden) names.delete(`achievement.${id}`);
  const collectable = achievements.filter(({ collection, retired }) => collection && !retired);

  return {
    overrides: source.overrides ?? {},
    sections: {
      ...parsed,
      features: Object.fromEntries(features.map(({ id }) => [id, true])),
      // Under `reward`, as the file has it, and so only once in a plan.
      achievements: Object.fromEntries(
        achievements.map(({ gives, ...each }) => {
          const parts = Object.entries(gives).filter(([id]) => !each.items.includes(id));
          return [each.id, { ...each, reward: Object.fromEntries(parts) }];
        }),
      ),
      settings: Object.fromEntries(settings.values),
    },
    translations: parsed.translations,
    labels: parsed.labels,
    realm: parsed.realm,
    simulation: parsed.simulation,
    levels: parsed.levels,
    rarities: named.rarity,
    categories: named.category,
    currencies: named.currency,
    events: new Map(Object.entries(parsed.events).map(([type, { fields }]) => [type, fields])),
    reportable: new Set(source.reportable),
    stats: named.stat,
    achievements: named.achievement,
    slots: named.slot,
    items: named.item,
    boards: named.board,
    settings: settings.values,
    statsOn: groupBy(named.stat.values(), (stat) => stat.on),
    payoutsOn: groupBy(named.payout.values(), (payout) => payout.on),
    collections: groupBy(collectable, ({ collection = "" }) => collection),
    watchers: listWatchers(achievements, named.item.values(), named.slot),
    ...indexLiveOps(parsed, named, names),
    ...indexEconomy(parsed, names),
    names,
  };
}
