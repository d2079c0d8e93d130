import { between, chance, pick, SECOND, settingsOf, type ReplyOf } from "guildhall/sdk";
import type { Habit, SimulatedPlayer, SimulationContext } from "guildhall/sdk";
import { COOKIES } from "../cookies/index.ts";
import { BOSSES, FULL_PARTY } from "./rules/terms.ts";
import { strikeSettings } from "./settings.ts";
import type { readEncounter } from "./views.ts";

type Encounter = ReplyOf<typeof readEncounter>;

/** How often a player takes the game's own hint. Otherwise they just strike. */
const HEED = 0.9;

interface Party {
  /** The leader is the first. */
  readonly members: [SimulatedPlayer, ...SimulatedPlayer[]];
  view: Encounter;
}

export function simulate({ attempt, totals, content, pass, random }: SimulationContext): Habit {
  const rules = settingsOf(content, strikeSettings);
  /** By player, how many of the bosses, easiest first, they have got past. */
  const beaten = new Map<SimulatedPlayer, number>();

  async function muster(members: Party["members"]): Promise<Party | undefined> {
    const [leader, ...recruits] = members;
    const boss = BOSSES[beaten.get(leader) ?? 0] ?? pick(random, BOSSES);
    const opened = await attempt(leader, "POST /v1/players/{id}/strikes", { boss, role: "tank" });
    if (!opened) return undefined;
    const named = { encounter: opened.result.id };
    for (const each of recruits)
      await attempt(each, "PUT /v1/players/{id}/strikes/{encounter}", named);
    const begun = await attempt(leader, "POST /v1/players/{id}/strikes/{encounter}/start", named);
    return begun && { members, view: begun.result };
  }

  async function exchangeBlows(party: Party): Promise<void> {
    const named = { encounter: party.view.id };
    party.view =
      (await attempt(party.members[0], "GET /v1/strikes/{encounter}", named)) ?? party.view;
    for (const player of party.members) {
      const advice = party.view.party.find(({ id }) => id === player.id)?.advice;
      if (!advice || party.view.status !== "fighting") continue;
      const deed = { ...named, action: chance(random, HEED) ? advice : "strike" } as const;
      const reply = await attempt(
        player,
        "POST /v1/players/{id}/strikes/{encounter}/actions",
        deed,
      );
      party.view = reply?.result ?? party.view;
    }
    if (party.view.status !== "won") return;
    const past = BOSSES.indexOf(party.view.boss) + 1;
    for (const player of party.members) beaten.set(player, Math.max(past, beaten.get(player) ?? 0));
  }

  const net = "Strike commitments, net";
  return {
    flows: {
      strike_commitment: net,
      strike_returned: net,
      strike_refunded: net,
      strike_bounty: "Strike bounties",
    },

    async gather(present) {
      const free = present.filter(({ key }) => totals.balance(key, COOKIES) >= rules.commitment);
      const draw = (): SimulatedPlayer =>
        free.splice(between(random, 0, free.length - 1), 1)[0] as SimulatedPlayer;
      let parties: Party[] = [];
      let calls = present.filter(() => chance(random, content.simulation.rallies)).length;
      for (; calls > 0 && free.length >= FULL_PARTY; calls--) {
        const party = await muster([draw(), ...Array.from({ length: FULL_PARTY - 1 }, draw)]);
        if (party) parties.push(party);
      }
      while (parties.length > 0) {
        await Promise.all(parties.map(exchangeBlows));
        parties = parties.filter(({ view }) => view.status === "fighting");
        await pass(rules.actionSeconds * SECOND);
      }
    },
  };
}
