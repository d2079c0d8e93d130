import { expect, test } from "vitest";
import { builtInFeatures } from "../features.ts";
import { offerChoice } from "../feature-choice.ts";
import { ROGUELITE } from "../../test/support/roguelite.ts";
import { simulate } from "./run.ts";

test("players wait out cooldowns, stop when out of energy, take offers and open chests", async () => {
  const content = {
    ...ROGUELITE,
    payouts: { run: { on: "run_finished", pay: { gold: 1 }, per: "depth" } },
    simulation: { events: { run_finished: { perDay: 30 } } },
  };
  const features = offerChoice(builtInFeatures);
  const run = await simulate({ features, content, label: "", players: 30, days: 10, seed: 1 });

  const [{ sent, refused }] = run.events;
  const [gold, energy] = run.currencies;
  const total = (flows) => flows.reduce((sum, { amount }) => sum + amount, 0);
  expect(run.refusals).not.toHaveProperty("cooldown");
  expect(run.refusals.insufficient_funds).toBeLessThan(refused);
  expect(energy.sinks).toEqual([{ name: "Costs of events", amount: sent }]);
  expect(energy.medianBalance.casual).toBe(5);
  expect(total(energy.sources) - total(energy.sinks)).toBe(energy.supply.at(-1));
  expect(gold.sources.map(({ name }) => name)).toContain("Opened: Chest");
  expect(gold.sinks.map(({ name }) => name)).toContain("Offer: Starter pack");
  expect(total(gold.sources) - total(gold.sinks)).toBe(gold.supply.at(-1));
  expect(run.findings.map(({ text }) => text).join()).toContain("run_finished: players sent");
});

test("players trade on the market, and go on when another beats them to a lot", async () => {
  const content = {
    ...ROGUELITE,
    payouts: { run: { on: "run_finished", pay: { gold: 50, iron: 2 } } },
    simulation: { events: { run_finished: { perDay: 5 } } },
  };
  const features = offerChoice(builtInFeatures);
  const run = await simulate({ features, content, label: "", players: 300, days: 2, seed: 1 });

  expect(run.refusals.listing_gone).toBeGreaterThan(0);
  expect(run.currencies[0].sinks.map(({ name }) => name)).toContain("Market fees");
});

test("what has refilled counts toward affording an item, before it is in the ledger", async () => {
  const content = {
    features: [],
    currencies: { dew: { name: "Dew", refill: { every: "1d", upTo: 9 } } },
    items: { vase: { name: "Vase", slot: "shelf", price: { dew: 2 } } },
  };
  const features = offerChoice(builtInFeatures);
  const run = await simulate({ features, content, label: "", players: 5, days: 4, seed: 1 });
  expect(run.items).toMatchObject([{ id: "vase", reachedBy: 5 }]);
});
