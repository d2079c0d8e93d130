import type { DemoScript } from "guildhall/sdk";
import { claimPass, readPasses } from "./operations.ts";
import { isClaimable } from "./views.ts";

export const demo: DemoScript = {
  async play(bot) {
    for (const { id } of (await bot.attempt(readPasses, {}))?.data.filter(isClaimable) ?? []) {
      await bot.attempt(claimPass, { pass: id });
    }
  },
};
