import sharp from "sharp";
import { playDemo } from "../../src/adapters/cli/demo/realm.ts";
import { deviceClaim } from "../../src/adapters/http/sign-in/identities/claims.ts";
import { storeIdentity } from "../../src/adapters/http/sign-in/identities/commands.ts";
import type { Guildhall } from "../../src/guildhall.ts";
import { ACCOUNT } from "./figures.ts";

const SITTINGS = 12;

async function furnish(hall: Guildhall, player: string): Promise<void> {
  const square = { width: 16, height: 16, channels: 3, background: "teal" } as const;
  const image = await sharp({ create: square }).png().toBuffer();
  await hall.call("PUT /v1/players/{id}", { name: "Portrait Bot" }, { player });
  await hall.call("POST /v1/players/{id}/items", { item: "fabled_tier" }, { player });
  await hall.call("PUT /v1/players/{id}/image", { file: image }, { player });
  await hall.call("PUT /v1/players/{id}/account", ACCOUNT, { player });
  await hall.call("PUT /v1/players/{id}/pokes", { enabled: false }, { player });
  await hall.call(storeIdentity, { claim: deviceClaim("a device for tests only") }, { player });
}

/** The demo leaves a Strike open by itself. */
async function openGames(hall: Guildhall, players: string[]): Promise<void> {
  for (const player of players) {
    await hall.call("PUT /v1/players/{id}/hokm/queue", { league: "starter" }, { player });
  }
  const how = { player: players[0] };
  await hall.call("POST /v1/players/{id}/grants", { currency: "cookies", amount: 1000 }, how);
  let hand;
  do hand = await hall.call("POST /v1/players/{id}/blackjack", { wager: 50 }, how);
  while (hand.result.status !== "open");
}

/** The demo's realm, with a game of each kind left open. */
export async function fillRealm(
  data: string,
  at: number,
): Promise<{ hall: Guildhall; players: string[] }> {
  const { hall, context } = await playDemo({ data, now: () => at, sittings: SITTINGS });
  try {
    const bots = context.bots.map(({ id }) => id);
    await furnish(hall, ACCOUNT.username);
    await openGames(hall, bots.slice(0, 4));
    await hall.engine.fireTimers();
    return { hall, players: [...bots, ACCOUNT.username] };
  } catch (error) {
    await hall.close();
    throw error;
  }
}
