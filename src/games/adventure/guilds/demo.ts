import { between, chance, pick } from "guildhall/sdk";
import type { Act, Actor, Stage } from "../../../adapters/cli/demo/act.ts";

/** Each takes the next `size` players of the cast, and the first of them leads. */
const GUILDS = [
  { name: "Order of the Ember", size: 9, open: true, banners: ["banner1", "banner5", "banner11"] },
  { name: "The Night Pack", size: 3, open: false, banners: ["banner5"] },
  { name: "Harbour Rats", size: 2, open: true, banners: ["banner2"] },
  { name: "یاران سیمرغ", size: 4, open: true, banners: ["banner14"] },
];
const FOUNDERS_PURSE = 300_000;
/** The bosses that simulated teams can beat in a day. */
const WITHIN_REACH = ["goblin_king", "bog_troll", "brood_queen"];

function companiesOf({ cast }: Stage): ((typeof GUILDS)[number] & { members: Actor[] })[] {
  const rest = [...cast];
  return GUILDS.map((guild) => ({ ...guild, members: rest.splice(0, guild.size) }));
}

const deposit = (actor: Actor, amount: number): Promise<unknown> =>
  actor.attempt("POST /v1/players/{id}/guild/deposits", { amount });

export const guilds: Act = {
  settings: { guilds: { raid: { attackCooldownSeconds: 10 } } },

  async open(stage) {
    for (const { name, open, banners, members } of companiesOf(stage)) {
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

  async play(actor, stage) {
    const { random } = stage;
    if (chance(random, 0.1)) await deposit(actor, 100 * between(random, 1, 20));
    const reply = await actor.attempt("POST /v1/players/{id}/guild/attacks", {});
    if (reply?.result.raid.status === "running") return;
    const leader = companiesOf(stage).find(({ members }) => members.includes(actor))?.members[0];
    await leader?.attempt("POST /v1/players/{id}/guild/raids", {
      boss: pick(random, WITHIN_REACH),
    });
  },

  // The visitor can join with one press, or found a guild and see the leader's side.
  async welcome(visitor, { cast: [leader] }) {
    await leader?.attempt("POST /v1/players/{id}/guild/raids", { boss: "brood_queen" });
    await leader?.attempt("POST /v1/players/{id}/guild/invitations", { player: visitor.id });
  },
};
