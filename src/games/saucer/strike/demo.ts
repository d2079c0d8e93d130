import { pick, type ReplyOf } from "guildhall/sdk";
import { BOSSES, FULL_PARTY } from "./rules/terms.ts";
import type { Api } from "../../../guildhall.ts";
import type { Act, Actor, Stage } from "../../../adapters/cli/demo/act.ts";

type Encounter = ReplyOf<Api["GET /v1/strikes/{encounter}"]>;

/** The badges of the others are left for visitors. */
const OWN_BOSSES = BOSSES.slice(0, 2);

async function fillUp(encounter: Encounter, idle: Actor[]): Promise<void> {
  let size = encounter.party.length;
  for (let actor; size < FULL_PARTY && (actor = idle.pop());) {
    const route = "PUT /v1/players/{id}/strikes/{encounter}";
    if (await actor.attempt(route, { encounter: encounter.id })) size++;
  }
}

async function fight(encounter: Encounter, cast: readonly Actor[]): Promise<void> {
  const hasVisitor = encounter.party.some(({ id }) => !cast.some((actor) => actor.id === id));
  let view = encounter;
  for (const actor of cast) {
    const advice = view.party.find(({ id }) => id === actor.id)?.advice;
    if (!advice) continue;
    // The Limit Break is the visitor's to enjoy, unless the party would fall without it.
    const yields = advice === "limit" && hasVisitor && view.telegraph?.answer !== "limit";
    const input = { encounter: view.id, action: yields ? "strike" : advice } as const;
    const reply = await actor.attempt("POST /v1/players/{id}/strikes/{encounter}/actions", input);
    view = reply?.result ?? view;
  }
}

/** Keeps one fight of the cast's own going, and fills every party that a visitor opens. */
async function beat({ cast, random }: Stage): Promise<void> {
  const open = (await cast[0]?.attempt("GET /v1/strikes", {}))?.data ?? [];
  const busy = new Set(open.flatMap(({ party }) => party.map(({ id }) => id)));
  const idle = cast.filter(({ id }) => !busy.has(id));
  const leaderOf = ({ leader }: Encounter): Actor | undefined =>
    cast.find(({ id }) => id === leader);
  if (!open.some(leaderOf)) {
    const challenge = { boss: pick(random, OWN_BOSSES), role: "tank" } as const;
    const [leader] = idle.splice(Math.floor(random() * idle.length), 1);
    const opened = await leader?.attempt("POST /v1/players/{id}/strikes", challenge);
    if (opened) open.push(opened.result);
  }

  for (const encounter of open) {
    if (encounter.status === "fighting") {
      await fight(encounter, cast);
    } else {
      await fillUp(encounter, idle);
      const route = "POST /v1/players/{id}/strikes/{encounter}/start";
      await leaderOf(encounter)?.attempt(route, { encounter: encounter.id });
    }
  }
}

export const strike: Act = {
  settings: { strike: { actionSeconds: 3, turnSeconds: 11 } },
  finish: beat,
  beat,
};
