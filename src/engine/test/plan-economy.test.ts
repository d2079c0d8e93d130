import { expect, test } from "vitest";
import { openHall } from "../../../test/support/hall.ts";
import { ROGUELITE } from "../../../test/support/roguelite.ts";

test("a plan shows each changed value of the economy, and what a rolled reward comes to", async () => {
  const hall = await openHall({ content: ROGUELITE });
  for (const id of ["ann", "bob"]) await hall.join(id);
  const next = structuredClone(ROGUELITE);
  next.currencies.energy.refill.upTo = 6;
  next.events.run_finished.cost.energy = 2;
  next.loot.chest_drops.drops[1].pity = 12;
  next.offers.forge.cost.gold = 400;
  next.shops.today.every = "week";
  next.calendars.login.days[1].gold = 25;
  next.passes.season.tiers[0].free.gold = 60;
  next.market.feePercent = 7;
  next.achievements = {
    here: { name: "Here", on: "joined", reward: { gold: { min: 30, max: 50 } } },
  };

  const { plan } = await hall.engine.contents.propose("default", next);
  expect(plan.values.map(({ path, from, to }) => `${path} ${from} ${to}`).toSorted()).toEqual([
    "calendars.login.days.1.gold 20 25",
    "currencies.energy.refill.upTo 5 6",
    "events.run_finished.cost.energy 1 2",
    "loot.chest_drops.drops.1.pity 10 12",
    "market.feePercent 5 7",
    "offers.forge.cost.gold 500 400",
    "passes.season.tiers.0.free.gold 50 60",
    "shops.today.every day week",
  ]);
  expect(plan.unlocks).toEqual([{ id: "here", players: 2, mints: plan.minted, rolled: true }]);
  expect(plan.minted.gold).toBeGreaterThanOrEqual(60);
});
