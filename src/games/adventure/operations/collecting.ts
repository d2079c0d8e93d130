import { checkCharge, command, cooldowns, MINT, Refusal, schemas, streakOn } from "guildhall/sdk";
import { unwrap, z } from "guildhall/sdk";
import * as catches from "../rules/catches.ts";
import { gainAnimal, gainLoot } from "../gains.ts";
import { dailyReward } from "../rules/daily.ts";
import { sell, totalOf } from "../rules/sale.ts";
import { adventureSettings, type Rules } from "../settings.ts";
import { adventurers, droppableWeapons, loadAdventurer } from "../state.ts";
import { Catch, DailyView, Haul } from "../views.ts";

const Quantity = z.int().positive().max(1_000_000);

export function checkAnimal(rules: Rules, id: string | undefined): void {
  if (id !== undefined && !Object.hasOwn(rules.animals, id)) {
    throw new Refusal("unknown_animal", { id });
  }
}

export const claimDaily = command({
  name: "claim_daily",
  summary: "Claims the day's coins, once in each of the realm's days.",
  route: "POST /v1/players/{id}/daily",
  access: "self",
  uses: [adventurers],
  result: DailyView,
  async run(ctx) {
    const me = await loadAdventurer(ctx);
    const { number: day, endsAt } = ctx.today;
    const { claimed, count } = streakOn(day, me.daily);
    if (claimed) throw cooldowns.refusal("daily", endsAt, ctx.now);
    const reward = dailyReward(ctx.settings(adventureSettings), count + 1);

    ctx.put(adventurers, ctx.player, { ...me, daily: { day, count: reward.streak } });
    await ctx.give({ coins: reward.coins, cash: reward.cash }, { reason: "daily" });
    ctx.emit("daily_claimed", { streak: reward.streak });
    return reward;
  },
});

export const hunt = command({
  name: "hunt",
  summary: "Catches one animal, and sometimes finds a lootbox.",
  route: "POST /v1/players/{id}/hunts",
  access: "self",
  uses: [adventurers],
  input: z.strictObject({ maxPrice: schemas.MaxPrice }),
  result: Catch.extend({ lootbox: z.boolean(), cost: z.int() }),
  async run(ctx, { maxPrice }) {
    const rules = ctx.settings(adventureSettings);
    await ctx.useCooldown("hunt", rules.hunt.cooldownSeconds);
    const cost = catches.huntCost(rules, await ctx.balance("coins"));
    checkCharge({ currency: "coins", amount: cost }, maxPrice);
    await ctx.transfer({
      from: ctx.self,
      to: MINT,
      currency: "coins",
      amount: cost,
      reason: "hunt",
    });

    const me = await loadAdventurer(ctx);
    const { adventurer, animal, lootbox } = catches.hunt(rules, me, ctx.today.number, ctx.random);
    ctx.put(adventurers, ctx.player, adventurer);
    return { ...(await gainAnimal(ctx, animal, "hunt")), lootbox, cost };
  },
});

export const openLootbox = command({
  name: "open_lootbox",
  summary: "Opens a lootbox: animals at better odds, and sometimes a weapon.",
  route: "POST /v1/players/{id}/lootboxes",
  access: "self",
  uses: [adventurers],
  result: Haul.extend({ left: z.int() }),
  async run(ctx) {
    const me = await loadAdventurer(ctx);
    const droppable = await droppableWeapons(ctx);
    const { adventurer, loot } = unwrap(
      catches.openLootbox(ctx.settings(adventureSettings), me, droppable, ctx.random),
    );
    ctx.put(adventurers, ctx.player, adventurer);
    return { ...(await gainLoot(ctx, loot, "lootbox")), left: adventurer.lootboxes };
  },
});

export const sellAnimals = command({
  name: "sell_animals",
  summary: "Sells one kind of animal, a rarity, the duplicates or all. The team always stays.",
  route: "POST /v1/players/{id}/animal-sales",
  access: "self",
  uses: [adventurers],
  input: z
    .strictObject({
      animal: schemas.Reference.optional(),
      count: Quantity.optional().describe("Of the animal. Left out, as many as can go."),
      rarity: schemas.Reference.optional(),
      duplicates: z.boolean().optional().describe("Keeps one of each kind."),
      all: z.literal(true).optional(),
    })
    .refine(
      ({ animal, rarity, duplicates, all }) => Boolean(animal ?? rarity ?? all ?? duplicates),
      "name an animal, a rarity, duplicates or all",
    )
    .refine(({ animal, count }) => count === undefined || animal !== undefined, {
      path: ["count"],
      error: "it needs an animal",
    }),
  result: z.object({
    sold: z.array(z.object({ animal: z.string(), count: z.int(), coins: z.int() })),
    count: z.int(),
    coins: z.int(),
  }),
  async run(ctx, order) {
    const rules = ctx.settings(adventureSettings);
    checkAnimal(rules, order.animal);
    if (order.rarity !== undefined && !Object.hasOwn(rules.rarities, order.rarity)) {
      throw new Refusal("unknown_rarity", { id: order.rarity });
    }
    const { adventurer, sold } = unwrap(sell(rules, await loadAdventurer(ctx), order));
    const totals = { count: totalOf(sold, "count"), coins: totalOf(sold, "coins") };

    ctx.put(adventurers, ctx.player, adventurer);
    await ctx.give({ coins: totals.coins }, { reason: "animal_sale" });
    ctx.emit("animals_sold", totals);
    return { sold, ...totals };
  },
});

export const grantAnimal = command({
  name: "grant_animal",
  summary: "Gives a player animals for nothing.",
  route: "POST /v1/players/{id}/animals",
  access: "key",
  scope: "grants",
  uses: [adventurers],
  input: z.strictObject({ animal: schemas.Reference, count: Quantity.default(1) }),
  result: Catch,
  run(ctx, { animal, count }) {
    checkAnimal(ctx.settings(adventureSettings), animal);
    return gainAnimal(ctx, animal, "grant", count);
  },
});

export const grantLootboxes = command({
  name: "grant_lootboxes",
  summary: "Gives a player lootboxes for nothing.",
  route: "POST /v1/players/{id}/lootboxes/grants",
  access: "key",
  scope: "grants",
  uses: [adventurers],
  input: z.strictObject({ count: Quantity.default(1) }),
  result: z.object({ lootboxes: z.int() }),
  async run(ctx, { count }) {
    const me = await loadAdventurer(ctx);
    const lootboxes = me.lootboxes + count;
    ctx.put(adventurers, ctx.player, { ...me, lootboxes });
    return { lootboxes };
  },
});
