import { pickWeighted, type Random } from "../../common/random.ts";
import type { LootTable } from "../content/economy-index.ts";

/** For each drop with pity, by its place in the table: how many rolls have missed it in a row. */
export type Misses = Readonly<Record<number, number>>;

/** The place of the drop that pity forces on the next roll. Of several, the rarest goes first. */
export function dueDrop({ drops }: LootTable, misses: Misses): number | undefined {
  let due: number | undefined;
  for (const [place, { pity, weight }] of drops.entries()) {
    if (pity === undefined || (misses[place] ?? 0) < pity - 1) continue;
    if (due === undefined || weight < (drops[due]?.weight ?? 0)) due = place;
  }
  return due;
}

/** The counts after a roll that gave the drop at `hit`. A count stops where its drop is due. */
export function missesAfter({ drops }: LootTable, misses: Misses, hit: number): Misses {
  const after: Record<number, number> = {};
  for (const [place, { pity }] of drops.entries()) {
    if (pity) after[place] = place === hit ? 0 : Math.min((misses[place] ?? 0) + 1, pity - 1);
  }
  return after;
}

/** The place of the drop that one roll gives. */
export const rollTable = (table: LootTable, misses: Misses, random: Random): number =>
  dueDrop(table, misses) ??
  table.drops.indexOf(pickWeighted(random, table.drops, ({ weight }) => weight));
