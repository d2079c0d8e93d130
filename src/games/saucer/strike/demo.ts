import { pick, type ReplyOf } from "guildhall/sdk";
import type { DemoScript, DemoPlayer, DemoContext } from "guildhall/sdk";
import { BOSSES, FULL_PARTY } from "./rules/terms.ts";
import type { readEncounter } from "./views.ts";

type Encounter = ReplyOf<typeof readEncounter>;

/** The badges of the others are left for visitors. */
const OWN_BOSSES = BOSSES.slice(0, 2);

async function fillUp(encounter: Encounter, idle: DemoPlayer[]): Promise<void> {
  let size = encounter.party.length;
  for (let bot; size < FULL_PARTY && (bot = idle.pop());) {
    const route = "PUT /v1/players/{id}/strikes/{encounter}";
    if (await bot.attempt(route, { encounter: encounter.id })) size++;
  }
}

async function fight(encounter: Encounter, bots: readonly DemoPlayer[]): Promise<void> {
  const hasVisitor = encounter.party.some(({ id }) => !bots.some((bot) => bot.id === id));
  let view = encounter;
  for (const bot of bots) {
    const advice = view.party.find(({ id }) => id === bot.id)?.advice;
    if (!advice) continue;
    // The Limit Break is the visitor's to enjoy, unless the party would fall without it.
    const yields = advice === "limit" && hasVisitor && view.telegraph?.answer !== "limit";
    const input = { encounter: view.id, action: yields ? "strike" : advice } as const;
    const reply = await bot.attempt("POST /v1/players/{id}/strikes/{encounter}/actions", input);
    view = reply?.result ?? view;
  }
}

/** Keeps one fight of the bots' own going, and fills every party that a visitor opens. */
async function tick({ bots, random }: DemoContext): Promise<void> {
  const open = (await bots[0]?.attempt("GET /v1/strikes", {}))?.data ?? [];
  const busy = new Set(open.flatMap(({ party }) => party.map(({ id }) => id)));
  const idle = bots.filter(({ id }) => !busy.has(id));
  const leaderOf = ({ leader }: Encounter): DemoPlayer | undefined =>
    bots.find(({ id }) => id === leader);
  if (!open.some(leaderOf)) {
    const challenge = { boss: pick(random, OWN_BOSSES), role: "tank" } as const;
    const [leader] = idle.splice(Math.floor(random() * idle.length), 1);
    const opened = await leader?.attempt("POST /v1/players/{id}/strikes", challenge);
    if (opened) open.push(opened.result);
  }

  for (const encounter of open) {
    if (encounter.status === "fighting") {
      await fight(encounter, bots);
    } else {
      await fillUp(encounter, idle);
      const route = "POST /v1/players/{id}/strikes/{encounter}/start";
      await leaderOf(encounter)?.attempt(route, { encounter: encounter.id });
    }
  }
}

export const demo: DemoScript = {
  settings: { strike: { actionSeconds: 3, turnSeconds: 11 } },
  finish: tick,
  tick,
};
