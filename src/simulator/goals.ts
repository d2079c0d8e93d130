import { z } from "zod";
import { kindOf, Nothing, pricesOf, progressOf, query } from "../engine/index.ts";
import type { Condition, Content, Item, Query } from "../engine/index.ts";
import { entryOf, type Totals } from "./totals.ts";
import type { Goal } from "./outcome.ts";
import type { Player } from "./population.ts";
import type { Simulation } from "./realm.ts";
import { byKind, median } from "./statistics.ts";
import { whole } from "./wording.ts";

type Days = Totals["items"];

/** By player and item, the day on which their savings first covered one of its usual prices. */
export class Affording {
  readonly days: Days = new Map();
  readonly #simulation: Simulation;
  /** By currency, cheapest first, with how far along them each player has come. */
  readonly #ladders = new Map<string, { rungs: [item: string, price: number][]; at: number[] }>();

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    for (const item of simulation.content.items.values()) {
      for (const { currency, amount } of pricesOf(item)) {
        const ladder = entryOf(this.#ladders, currency, () => ({ rungs: [], at: [] }));
        ladder.rungs.push([item.id, amount]);
      }
    }
    for (const { rungs } of this.#ladders.values()) rungs.sort(([, a], [, b]) => a - b);
  }

  closeDay(): void {
    const { totals, players } = this.#simulation;
    for (const [currency, { rungs, at }] of this.#ladders) {
      for (const [place, { key }] of players.entries()) {
        const afforded = entryOf(this.days, key, () => new Map<string, number>());
        const savings = totals.peakSavings(key, currency);
        for (const [item, price] of rungs.slice(at[place])) {
          if (price > savings) break;
          if (!afforded.has(item)) afforded.set(item, totals.day);
          at[place] = (at[place] ?? 0) + 1;
        }
      }
    }
  }
}

function reachOf(
  days: Days,
  id: string,
  players: readonly Player[],
): Pick<Goal, "reachedBy" | "firstDay" | "medianDay"> {
  const reached = [...days.values()].flatMap((held) => held.get(id) ?? []);
  const dayOf = ({ key }: Player): number => days.get(key)?.get(id) ?? Infinity;
  return {
    reachedBy: reached.length,
    firstDay: reached.length === 0 ? null : reached.reduce((a, b) => Math.min(a, b)),
    medianDay: byKind((kind) => median(players.filter((each) => each.kind === kind).map(dayOf))),
  };
}

const forWhom = (subject = "player"): string => (subject === "player" ? "" : `for a ${subject}`);

const priceTag = (content: Content, item: Item): string =>
  pricesOf(item)
    .map(({ currency, amount }) => {
      const name = content.currencies.get(currency)?.name.en ?? currency;
      return `${whole(amount)} ${name.toLowerCase()}`;
    })
    .join(" or ");

/** A goal with what it takes to tell how near a subject came to it. */
interface Sought {
  goal: Goal;
  condition?: Condition;
  subject?: string;
}

function listItems({ content, totals, players }: Simulation, affording: Affording): Sought[] {
  return [...content.items.values()].flatMap((item): Sought[] => {
    const { id, earned, retired } = item;
    const prices = pricesOf(item);
    if (retired || (prices.length === 0 && !earned)) return [];
    const slot = content.slots.get(item.slot);
    const goal: Goal = {
      id,
      name: item.name.en,
      group: slot?.name.en ?? item.slot,
      detail: earned ? `earned ${forWhom(slot?.subject)}`.trim() : priceTag(content, item),
      ...reachOf(earned ? totals.items : affording.days, id, players),
    };
    if (earned || goal.reachedBy > 0) return [{ goal, condition: earned, subject: slot?.subject }];
    const nearest = prices
      .flatMap(({ currency, amount }) =>
        players.map(({ key }) => totals.peakSavings(key, currency) / amount),
      )
      .reduce((a, b) => Math.max(a, b));
    return [{ goal: { ...goal, nearest } }];
  });
}

function listAchievements({ content, totals, players }: Simulation): Sought[] {
  const earnable = [...content.achievements.values()].filter((a) => !a.manual && !a.retired);
  return earnable.map((achievement) => {
    const { id, name, category, badge, subject } = achievement;
    const goal: Goal = {
      id,
      name: name.en,
      group: content.categories.get(category)?.name.en ?? category,
      detail: badge ? "badge, one owner" : forWhom(subject),
      ...reachOf(totals.unlocks, id, badge ? [] : players),
    };
    return { goal, condition: achievement, subject };
  });
}

/** Reads one subject, and raises each missed goal's `nearest` to how near the subject came. */
const measure = (key: string, missed: Sought[]): Query<typeof Nothing> =>
  query({
    name: "measure_goals",
    summary: "Measures a subject against the goals that nobody reached.",
    access: "system",
    result: z.unknown(),
    async run(ctx) {
      const { stats } = await ctx.subject(key);
      const state = { stats, balances: await ctx.balances(key), unlocks: await ctx.unlocks(key) };
      for (const { goal, condition, subject } of missed) {
        if (!condition) continue;
        const { fraction } = progressOf(ctx.content, condition, state);
        goal.nearest = Math.max(goal.nearest ?? 0, kindOf(key) === subject ? fraction : 0);
      }
    },
  });

export async function goalsOf(
  simulation: Simulation,
  affording: Affording,
  ask: (question: Query<typeof Nothing>) => Promise<unknown>,
): Promise<{ items: Goal[]; achievements: Goal[] }> {
  const [items, achievements] = [listItems(simulation, affording), listAchievements(simulation)];
  const missed = [...items, ...achievements].filter(({ goal }) => goal.reachedBy === 0);
  for (const key of simulation.totals.subjects) await ask(measure(key, missed));
  return {
    items: items.map(({ goal }) => goal),
    achievements: achievements.map(({ goal }) => goal),
  };
}
