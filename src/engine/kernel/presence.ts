// A player is online while they have a socket open. Nothing of this is stored: each process knows
// its own sockets and is asked, so one that dies takes its players with it.
import type { Port } from "./effects.ts";
import type { Engine } from "./engine.ts";

/** Picks those of some players who are online. */
type Filter<Answer> = (realm: string, players: readonly string[]) => Answer;

export const ONLINE_HERE: Port<Filter<string[]>> = { name: "players online in this process" };
export const ONLINE_ELSEWHERE: Port<Filter<Promise<string[]>>> = {
  name: "players online in other processes",
};

export async function onlineAmong(
  { engine, realm }: { engine: Engine; realm: string },
  players: readonly string[],
): Promise<Set<string>> {
  const here = new Set(engine.port(ONLINE_HERE)?.(realm, players));
  const rest = players.filter((player) => !here.has(player));
  const elsewhere = rest.length > 0 ? await engine.port(ONLINE_ELSEWHERE)?.(realm, rest) : [];
  return new Set([...here, ...(elsewhere ?? [])]);
}
