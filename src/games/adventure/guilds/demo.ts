import { between, chance, pick } from "guildhall/sdk";
import type { DemoScript, DemoPlayer, DemoContext } from "guildhall/sdk";

/** Each takes the next `size` players of the bots, and the first of them leads. */
const GUILDS = [
  { name: "Order of the Ember", size: 9, open: true, banners: ["banner1", "banner5", "banner11"] },
  { name: "The Night Pack", size: 3, open: false, banners: ["banner5"] },
  { name: "Harbour Rats", size: 2, open: true, banners: ["banner2"] },
  { name: "یاران سیمرغ", size: 4, open: true, banners: ["banner14"] },
];
const FOUNDERS_PURSE = 300_000;
/** The bosses that simulated teams can beat in a day. */
const WITHIN_REACH = ["goblin_king", "bog_troll", "brood_queen"];

function companiesOf({
  bots,
}: DemoContext): ((typeof GUILDS)[number] & { members: DemoPlayer[] })[] {
  const rest = [...bots];
  return GUILDS.map((guild) => ({ ...guild, members: rest.splice(0, guild.size) }));
}

const deposit = (bot: DemoPlayer, amount: number): Promise<unknown> =>
  bot.attempt("POST /v1/players/{id}/guild/deposits", { amount });

export const demo: DemoScript = {
  settings: { guilds: { raid: { attackCooldownSeconds: 10 } } },

  async open(context) {
    for (const { name, open, banners, members } of companiesOf(context)) {
      const [leader, ...others] = members;
      if (!leader) continue;
      const purse = { currency: "coins", amount: FOUNDERS_PURSE, reason: "Demo" };
      await leader.attempt("POST /v1/players/{id}/grants", purse);
      const founded = await leader.attempt("POST /v1/players/{id}/guild", { name, open });
      for (const other of others) {
        await leader.attempt("POST /v1/players/{id}/guild/invitations", { player: other.id });
        const guild = founded?.result.id ?? "";
        await other.attempt("POST /v1/players/{id}/guild/requests", { guild });
      }
      for (const item of banners) {
        await leader.attempt("POST /v1/players/{id}/purchases", { item });
        await leader.attempt("PUT /v1/players/{id}/equipped/{slot}", { slot: "banner", item });
      }
      await deposit(leader, 12_000 * members.length);
    }
  },

  async play(bot, context) {
    const { random } = context;
    if (chance(random, 0.1)) await deposit(bot, 100 * between(random, 1, 20));
    const reply = await bot.attempt("POST /v1/players/{id}/guild/attacks", {});
    if (reply?.result.raid.status === "running") return;
    const leader = companiesOf(context).find(({ members }) => members.includes(bot))?.members[0];
    await leader?.attempt("POST /v1/players/{id}/guild/raids", {
      boss: pick(random, WITHIN_REACH),
    });
  },

  // The visitor can join with one press, or found a guild and see the leader's side.
  async welcome(visitor, { bots: [leader] }) {
    await leader?.attempt("POST /v1/players/{id}/guild/raids", { boss: "brood_queen" });
    await leader?.attempt("POST /v1/players/{id}/guild/invitations", { player: visitor.id });
  },
};
