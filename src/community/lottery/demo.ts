import { between, type DemoScript } from "guildhall/sdk";
import { buyTickets } from "./playing.ts";
import { startLottery, stopLottery } from "./staff/operations.ts";

const reason = "For visitors";

export const demo: DemoScript = {
  async finish({ bots, random }) {
    async function sellRound(): Promise<void> {
      await bots[0]?.attempt(startLottery, { ticketPrice: 10, every: "1h", reason });
      for (const bot of bots.slice(0, 12))
        await bot.attempt(buyTickets, { count: between(random, 1, 8) });
    }
    // The first round is drawn at once, so that visitors see a winner.
    await sellRound();
    await bots[0]?.attempt(stopLottery, { reason });
    await sellRound();
  },
};
