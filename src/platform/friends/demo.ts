import { pick, type DemoScript } from "guildhall/sdk";
import { addFriend } from "./friendships.ts";
import { listRequests } from "./lists.ts";

const FRIENDS = 4;
const ASKING = 2;

export const demo: DemoScript = {
  async finish({ bots: [first, ...others] }) {
    if (!first) return;
    await first.attempt("GET /v1/players/{id}/friend-code", {});
    for (const bot of others.slice(0, FRIENDS)) {
      await first.attempt(addFriend, { player: bot.id });
      await bot.attempt(addFriend, { player: first.id });
    }
  },

  async welcome(visitor, { bots }) {
    for (const [at, bot] of bots.slice(0, FRIENDS + ASKING).entries()) {
      if (at < FRIENDS) await visitor.attempt(addFriend, { player: bot.id });
      await bot.attempt(addFriend, { player: visitor.id });
    }
  },

  async tick({ bots, random }) {
    const bot = pick(random, bots);
    for (const { id, relation } of (await bot.attempt(listRequests, {}))?.data ?? []) {
      if (relation === "received") await bot.attempt(addFriend, { player: id });
    }
  },
};
