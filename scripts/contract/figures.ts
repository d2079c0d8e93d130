import { hash } from "node:crypto";
import type { Guildhall } from "../../src/guildhall.ts";

/** Signs in to the committed realm, and to nothing else. */
export const ACCOUNT = { username: "portrait-bot", password: "a password for tests only" };

async function playerFigures(hall: Guildhall, player: string): Promise<object> {
  const how = { player };
  const { name, balances, items, equipped, stats, xp } = await hall.call(
    "GET /v1/players/{id}",
    {},
    how,
  );
  const ledger = await hall.call("GET /v1/players/{id}/ledger", { limit: 3 }, how);
  const unlockedAt: Record<string, string> = {};
  let cursor: string | undefined;
  do {
    const page = await hall.call("GET /v1/players/{id}/achievements", { cursor }, how);
    for (const each of page.data) if (each.unlockedAt) unlockedAt[each.id] = each.unlockedAt;
    cursor = page.next ?? undefined;
  } while (cursor);
  return {
    ...{ name, balances, equipped, stats, xp, unlockedAt },
    items: Object.fromEntries(items.map((item) => [item, true])),
    ledger: ledger.data.map(({ id, amount, balance }) => [id, amount, balance]),
  };
}

/** What a realm's players would notice if it changed. Sets are objects, so that they may grow. */
export async function figuresOf(hall: Guildhall, players: string[]): Promise<object> {
  const ranks = async (board: string): Promise<unknown> =>
    (await hall.call("GET /v1/leaderboards/{board}", { board })).data.map(
      ({ rank, player, score }) => [rank, player.id, score],
    );
  const image = await hall.call(
    "GET /v1/players/{id}/image.webp",
    {},
    { player: ACCOUNT.username },
  );
  const each = players.map(async (id) => [id, await playerFigures(hall, id)] as const);
  return {
    players: Object.fromEntries(await Promise.all(each)),
    vault: await hall.call("GET /v1/vault", {}),
    boards: { coins: await ranks("coins"), cookies: await ranks("cookies"), xp: await ranks("xp") },
    image: hash("sha256", image),
  };
}
