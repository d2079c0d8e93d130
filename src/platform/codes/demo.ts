import type { DemoScript } from "guildhall/sdk";
import { redeemCode } from "./redeeming.ts";
import { createCode } from "./staff.ts";

export const demo: DemoScript = {
  async finish({ bots }) {
    const code = "OPEN-SESAME";
    await bots[0]?.attempt(createCode, { code, gives: { coins: 5000 }, reason: "For visitors" });
    for (const bot of bots.slice(0, 3)) await bot.attempt(redeemCode, { code });
  },
};
