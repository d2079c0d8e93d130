import { between, chance, type DemoScript } from "guildhall/sdk";
import { earnForMessage } from "./earning.ts";
import { adjustActivity } from "./staff.ts";
import { work } from "./work.ts";

const reason = "Brought over from another bot";

/** There is no Discord in the demo, so its bots are told to have written. */
export const demo: DemoScript = {
  settings: { activity: { chat: { on: true }, voice: { on: true }, work: { on: true } } },
  async open({ bots, random }) {
    for (const bot of bots) {
      await bot.attempt(adjustActivity, {
        mode: "set",
        amount: between(random, 0, 30_000),
        reason,
      });
    }
  },
  async play(bot, { random }) {
    await bot.attempt(earnForMessage, { channels: [] });
    if (chance(random, 0.1)) await bot.attempt(work, {});
  },
  async welcome(visitor) {
    await visitor.attempt(adjustActivity, { mode: "set", amount: 1400, reason });
    await visitor.attempt(earnForMessage, { channels: [] });
  },
};
