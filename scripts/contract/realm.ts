// Adds a backup to the named record: the demo's realm, with a game of each kind left open.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { playDemo } from "../../src/adapters/cli/demo/realm.ts";
import type { Guildhall } from "../../src/guildhall.ts";
import { backUp } from "../../src/adapters/store/index.ts";
import { ACCOUNT, figuresOf } from "./figures.ts";
import { jsonByLines } from "./json.ts";
import { newRecord } from "./records.ts";

const SITTINGS = 12;
const [name] = process.argv.slice(2);
const [file, figuresFile] = [newRecord(name, "realm.backup"), newRecord(name, "realm.json")];

async function furnish(hall: Guildhall, player: string): Promise<void> {
  const square = { width: 16, height: 16, channels: 3, background: "teal" } as const;
  const image = await sharp({ create: square }).png().toBuffer();
  await hall.call("PUT /v1/players/{id}", { name: "Portrait Bot" }, { player });
  await hall.call("POST /v1/players/{id}/items", { item: "fabled_tier" }, { player });
  await hall.call("PUT /v1/players/{id}/image", { file: image }, { player });
  await hall.call("PUT /v1/players/{id}/account", ACCOUNT, { player });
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

/** The key that signs tokens, and all else but content. A server makes them anew. */
async function dropSecrets({ engine }: Guildhall): Promise<void> {
  const { install } = engine.store;
  for (const { key, value } of await install.withPrefix("")) {
    if (!key.startsWith("content:")) await install.remove(key, value);
  }
}

const data = mkdtempSync(join(tmpdir(), "guildhall-realm-"));
const at = Date.now();
const { hall, context } = await playDemo({ data, now: () => at, sittings: SITTINGS });
try {
  const bots = context.bots.map(({ id }) => id);
  await furnish(hall, "portrait-bot");
  await openGames(hall, bots.slice(0, 4));
  await hall.engine.fireTimers();
  await dropSecrets(hall);
  const figures = await figuresOf(hall, [...bots, "portrait-bot"]);
  const { rows } = await backUp({ data, file });
  writeFileSync(figuresFile, jsonByLines({ at, figures }, 3));
  console.log(`Saved ${rows.documents} documents and ${rows.entries} entries.`);
} finally {
  await hall.close();
  rmSync(data, { recursive: true, force: true });
}
