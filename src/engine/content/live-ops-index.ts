import type { Calendar } from "../../common/periods.ts";
import type { Text } from "../../common/text.ts";
import type { Board, Stat } from "./definitions.ts";
import type { Pass } from "./economy-index.ts";
import { rewardOf } from "./rewards.ts";
import type { ParsedContent } from "./schema.ts";
import { groupBy, table, withGoal } from "./tables.ts";

type Defined<Key extends "quests" | "ranks" | "sales"> = Readonly<
  ParsedContent[Key][string] & { id: string }
>;

/** `measure` is the fold behind its progress. */
export type Quest = Omit<Defined<"quests">, "reward"> &
  Readonly<{ measure: Stat } & ReturnType<typeof rewardOf>>;
export type RecurringSale = Defined<"sales">;
export type Band = Readonly<Defined<"ranks">["bands"][string] & { id: string }>;
/** Its bands are listed from the least `from` up. */
export type Ladder = Omit<Defined<"ranks">, "bands"> & { readonly bands: readonly Band[] };
export type PeriodicBoard = Board & { readonly measure: Stat };

/** What an event feeds beside the lifetime stats. */
export interface Followers {
  readonly quests: readonly Quest[];
  readonly boards: readonly PeriodicBoard[];
  readonly passes: readonly Pass[];
}

export interface LiveOps {
  readonly calendar: Calendar;
  readonly quests: ReadonlyMap<string, Quest>;
  readonly ranks: ReadonlyMap<string, Ladder>;
  readonly sales: ReadonlyMap<string, RecurringSale>;
  /** By type of event. Most have none, and so cost one look-up. */
  readonly followers: ReadonlyMap<string, Followers>;
}

export const isPeriodic = ({ every, until }: Board): boolean => (every ?? until) !== undefined;

/** Adds the names of what it indexes to `names`. */
export function indexLiveOps(
  parsed: ParsedContent,
  { stat: stats, board: boards }: { stat: Map<string, Stat>; board: Map<string, Board> },
  names: Map<string, Text>,
): LiveOps {
  const quests = new Map<string, Quest>();
  for (const quest of table(parsed.quests).values()) {
    const { id, stat = "", on = "", where = {} } = quest;
    const count: Stat = { id, on, where, among: {}, fold: "count", subject: "player" };
    const name = withGoal(quest.name, quest.goal);
    const reward = rewardOf(parsed, quest.reward, {
      items: Object.entries(quest.items),
      xp: quest.xp,
    });
    quests.set(id, { ...quest, ...reward, name, measure: stats.get(stat) ?? count });
    names.set(`quest.${id}`, name);
  }

  const ranks = new Map<string, Ladder>();
  for (const ladder of table(parsed.ranks).values()) {
    const bands = [...table(ladder.bands).values()].sort((a, b) => a.from - b.from);
    ranks.set(ladder.id, { ...ladder, bands });
  }

  const sales = table(parsed.sales);
  for (const { id, name } of sales.values()) names.set(`sale.${id}`, name);

  const open = [...quests.values()].filter(({ retired }) => !retired);
  const periodic = [...boards.values()]
    .filter(isPeriodic)
    .map((board) => ({ ...board, measure: stats.get(board.stat ?? "") as Stat }));
  const questsOn = groupBy(open, ({ measure }) => measure.on);
  const boardsOn = groupBy(periodic, ({ measure }) => measure.on);
  const passesOn = groupBy(table(parsed.passes).values(), ({ stat }) => stats.get(stat)?.on ?? "");
  const followers = new Map<string, Followers>();
  for (const on of [...questsOn.keys(), ...boardsOn.keys(), ...passesOn.keys()]) {
    followers.set(on, {
      quests: questsOn.get(on) ?? [],
      boards: boardsOn.get(on) ?? [],
      passes: passesOn.get(on) ?? [],
    });
  }

  const calendar = { timeZone: parsed.realm.timeZone, ...parsed.periods };
  return { calendar, quests, ranks, sales, followers };
}
