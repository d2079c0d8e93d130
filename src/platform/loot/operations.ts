import { find, query, schemas, z } from "guildhall/sdk";
import { oddsOf, type LootTable } from "../../engine/index.ts";

const Table = z.strictObject({ table: schemas.Reference });

const Drop = z.object({
  gives: schemas.Bundle,
  chance: z.number().describe("Of one roll that pity does not force, from 0 to 1."),
  overall: z.number().describe("Its share of all rolls in the long run, with pity."),
});

const OwnDrop = Drop.extend({
  pity: z.int().nullable().describe("Nobody goes this many rolls without it."),
  dueIn: z.int().nullable().describe("The player's rolls until pity forces it; 1 is the next."),
});
export type OwnDrop = z.output<typeof OwnDrop>;

const dropsOf = (table: LootTable): z.output<typeof Drop>[] =>
  oddsOf(table).map((odds, place) => ({ gives: table.drops[place]?.gives ?? {}, ...odds }));

export const readLoot = query({
  name: "read_loot",
  summary: "Gives the exact odds of a loot table, in the content's order.",
  route: "GET /v1/loot/{table}",
  access: "public",
  input: Table,
  result: z.object({ drops: z.array(Drop) }),
  run: ({ content }, { table }) => ({ drops: dropsOf(find(content.loot, "loot", table)) }),
});

export const readOwnOdds = query({
  name: "read_own_odds",
  summary: "Gives the odds of a loot table, with how near the player is to each pity.",
  route: "GET /v1/players/{id}/loot/{table}",
  access: "self",
  input: Table,
  result: z.object({ drops: z.array(OwnDrop) }),
  async run(ctx, { table: id }) {
    const table = find(ctx.content.loot, "loot", id);
    const misses = (await ctx.subject()).misses?.[id] ?? {};
    const drops = dropsOf(table).map((drop, place) => {
      const pity = table.drops[place]?.pity ?? null;
      return { ...drop, pity, dueIn: pity && Math.max(1, pity - (misses[place] ?? 0)) };
    });
    return { drops };
  },
});
