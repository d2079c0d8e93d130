import { find, paging, query, schemas, z, type Subject } from "guildhall/sdk";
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

const ownDropsOf = (table: LootTable, { misses }: Subject): OwnDrop[] =>
  dropsOf(table).map((drop, place) => {
    const pity = table.drops[place]?.pity ?? null;
    return { ...drop, pity, dueIn: pity && Math.max(1, pity - (misses?.[table.id]?.[place] ?? 0)) };
  });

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
  run: async (ctx, { table }) => ({
    drops: ownDropsOf(find(ctx.content.loot, "loot", table), await ctx.subject()),
  }),
});

export const inspectLoot = query({
  name: "inspect_loot",
  summary: "Shows staff each loot table's odds, with how near a player is to each pity.",
  route: "GET /v1/staff/players/{id}/loot",
  access: "staff",
  role: "moderator",
  input: paging.Request,
  result: paging.pageOf(z.object({ id: z.string(), drops: z.array(OwnDrop) })),
  async run(ctx, page) {
    const player = await ctx.subject();
    const { data, next } = paging.paginate([...ctx.content.loot.values()], page);
    return {
      data: data.map((table) => ({ id: table.id, drops: ownDropsOf(table, player) })),
      next,
    };
  },
});
