import { itemIdOf } from "../../content/bundles.ts";
import { isItemEntry } from "../../ledger/inventories.ts";
import type { Content } from "../content.ts";
import type { ContentProblem } from "../../content/problems.ts";
import type { Kept } from "../../content/source.ts";
import type { CommandContext, QueryContext } from "../context.ts";
import { accounts } from "../../ledger/accounts.ts";
import { RANKED } from "../../ledger/storage/port.ts";
import { nextEvents } from "./replay.ts";

/** The changes that are allowed only while nobody holds the id: advice, by section and id. */
export type Withdrawals = Record<"currencies" | "items" | "achievements", Map<string, string>>;

const RETIRE = "so it cannot be removed; keep it with retired: true";

/** Whether each achievement is a badge, by its id and by its aliases. */
export const achievementsOf = ({ achievements }: Content): Map<string, boolean> =>
  new Map(
    [...achievements.values()].flatMap(({ id, aliases, badge }) =>
      [id, ...aliases].map((name) => [name, badge] as const),
    ),
  );

export function withdrawalsBetween(from: Content, to: Content): Withdrawals {
  const gone = (ids: string[], advice: string): [string, string][] => ids.map((id) => [id, advice]);
  const lacking = (before: ReadonlyMap<string, unknown>, after: typeof before): string[] =>
    [...before.keys()].filter((id) => !after.has(id));

  const [before, after] = [achievementsOf(from), achievementsOf(to)];
  const flipped = [...before.keys()].filter((id) => after.get(id) === !before.get(id));
  const converted = [...from.items.values()]
    .filter(
      ({ id, consumable }) => to.items.has(id) && !to.items.get(id)?.consumable !== !consumable,
    )
    .map(({ id }) => id);
  const KEEP = "so it cannot be removed; keep it, and stop paying it";
  const renew = (what: string): string =>
    `so it cannot start or stop being ${what}; retire it and add another`;
  return {
    currencies: new Map(gone(lacking(from.currencies, to.currencies), KEEP)),
    items: new Map([
      ...gone(lacking(from.items, to.items), RETIRE),
      ...gone(converted, renew("consumable")),
    ]),
    achievements: new Map([
      ...gone(lacking(before, after), `${RETIRE}, or name it in another's aliases`),
      ...gone(flipped, renew("a badge")),
    ]),
  };
}

/** Counts who holds the ids that a change withdraws. */
export class Holders {
  readonly #withdrawals: Withdrawals;
  readonly #counts = new Map<string, { path: string[]; advice: string; count: number }>();

  constructor(withdrawals: Withdrawals) {
    this.#withdrawals = withdrawals;
  }

  get hasWithdrawals(): boolean {
    return Object.values(this.#withdrawals).some(({ size }) => size > 0);
  }

  async count(ctx: QueryContext, key: string): Promise<void> {
    const { items, stock } = await ctx.subject(key);
    const holdings = {
      currencies: (await ctx.get(accounts, key)) ?? {},
      items: { ...items, ...stock },
      achievements: await ctx.unlocks(key),
    };
    for (const [section, held] of Object.entries(holdings)) {
      for (const id of Object.keys(held)) {
        const advice = this.#withdrawals[section as keyof Withdrawals].get(id);
        if (!advice) continue;
        const count = 1 + (this.#counts.get(`${section}.${id}`)?.count ?? 0);
        this.#counts.set(`${section}.${id}`, { path: [section, id], advice, count });
      }
    }
  }

  /** Call it after the players. An id that none of them holds gets a count of 0. */
  async countEscrow(ctx: QueryContext, account: string): Promise<void> {
    for (const currency of Object.keys((await ctx.get(accounts, account)) ?? {})) {
      const id = itemIdOf(currency);
      const advice = isItemEntry({ currency }) && this.#withdrawals.items.get(id);
      if (!advice || this.#counts.has(`items.${id}`)) continue;
      this.#counts.set(`items.${id}`, { path: ["items", id], advice, count: 0 });
    }
  }

  held(): Partial<Kept> {
    const paths = [...this.#counts.values()].map(({ path }) => path);
    const of = (section: string): string[] =>
      paths.flatMap(([each, id = ""]) => (each === section ? id : []));
    return { currencies: of("currencies"), items: of("items"), achievements: of("achievements") };
  }

  problems(): ContentProblem[] {
    return [...this.#counts.values()].map(({ path, advice, count }) => {
      if (count === 0) return { path, message: `a player has it in escrow, ${advice}` };
      const who = count === 1 ? "1 player holds" : `${count.toLocaleString("en")} players hold`;
      return { path, message: `${who} it, ${advice}` };
    });
  }
}

/** Whether someone gained a withdrawn id after the plan's snapshot was taken. */
export async function wasGainedSince(
  ctx: CommandContext,
  { currencies, items, achievements }: Withdrawals,
  sequence: number,
): Promise<boolean> {
  for (const id of currencies.keys()) {
    if ((await ctx.list(RANKED + id, { limit: 1 })).length > 0) return true;
  }
  const types = ["item_gained", "achievement_unlocked"];
  for (let after = sequence; items.size + achievements.size > 0 && after < ctx.id;) {
    const { events, reached } = await nextEvents(ctx, { types, after, until: ctx.id, limit: 1000 });
    const isWithdrawn = events.some(({ type, data }) =>
      type === "item_gained"
        ? items.has(String(data.item))
        : achievements.has(String(data.achievement)),
    );
    if (isWithdrawn) return true;
    after = reached;
  }
  return false;
}
