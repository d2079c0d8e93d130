/** A free-to-play game that uses every part of the economy. */
export const ROGUELITE = {
  features: [],
  currencies: {
    gold: { name: "Gold", transferable: true },
    energy: { name: "Energy", start: 5, refill: { amount: 1, every: "20m", upTo: 5 } },
  },
  events: {
    run_finished: {
      fields: { depth: { type: "integer", min: 0, max: 50 }, hero: { oneOf: ["knight", "witch"] } },
      cost: { energy: 1 },
      cooldown: "60s",
    },
  },
  stats: { depth_total: { on: "run_finished", fold: "sum", of: "depth" } },
  items: {
    iron: { name: "Iron", slot: "materials", consumable: true, tradable: true },
    chest: { name: "Chest", slot: "chests", consumable: true, gives: { chest_drops: 1 } },
    sword: { name: "Sword", slot: "weapon" },
    golden_ticket: { name: "Golden ticket", slot: "passes", price: { gold: 2000 } },
  },
  loot: {
    chest_drops: {
      drops: [
        { weight: 95, gives: { gold: { min: 30, max: 50 } } },
        { weight: 5, gives: { iron: 10 }, pity: 10 },
      ],
    },
  },
  offers: {
    forge: { name: "Forge a sword", cost: { iron: 10, gold: 500 }, gives: { sword: 1 } },
    starter: { name: "Starter pack", cost: { gold: 1 }, gives: { chest: 3 }, limit: { count: 1 } },
    ingots: { name: "Ingots", cost: { gold: 900 }, gives: { iron: 50 }, stock: 3 },
  },
  shops: { today: { name: "Today", every: "day", pick: 1, from: ["ingots"] } },
  calendars: {
    login: { name: "Daily gift", days: [{ gold: 10 }, { gold: 20 }, { chest: 1 }], repeats: true },
  },
  passes: {
    season: {
      name: "Season pass",
      stat: "depth_total",
      every: "season",
      premium: "golden_ticket",
      tiers: [{ at: 100, free: { gold: 50 }, premium: { chest: 1 } }],
    },
  },
  market: { currency: "gold", feePercent: 5 },
};
