import type { DemoScript } from "guildhall/sdk";
import { claimCalendar, readCalendars } from "./operations.ts";

export const demo: DemoScript = {
  async play(bot) {
    for (const { id, status } of (await bot.attempt(readCalendars, {}))?.data ?? []) {
      if (status === "ready") await bot.attempt(claimCalendar, { calendar: id });
    }
  },
};
