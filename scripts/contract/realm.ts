// Adds a backup to the named record: the demo's realm, with a game of each kind left open.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Guildhall } from "../../src/guildhall.ts";
import { backUp } from "../../src/adapters/store/index.ts";
import { figuresOf } from "./figures.ts";
import { fillRealm } from "./filling.ts";
import { jsonByLines } from "./json.ts";
import { newRecord } from "./records.ts";

const [name] = process.argv.slice(2);
const [file, figuresFile] = [newRecord(name, "realm.backup"), newRecord(name, "realm.json")];

/** The key that signs tokens, and all else but content. A server makes them anew. */
async function dropSecrets({ engine }: Guildhall): Promise<void> {
  const { install } = engine.store;
  for (const { key, value } of await install.withPrefix("")) {
    if (!key.startsWith("content:")) await install.remove(key, value);
  }
}

const data = mkdtempSync(join(tmpdir(), "guildhall-realm-"));
const at = Date.now();
const { hall, players } = await fillRealm(data, at);
try {
  await dropSecrets(hall);
  const figures = await figuresOf(hall, players);
  const { rows } = await backUp({ data, file });
  writeFileSync(figuresFile, jsonByLines({ at, figures }, 3));
  console.log(`Saved ${rows.documents} documents and ${rows.entries} entries.`);
} finally {
  await hall.close();
  rmSync(data, { recursive: true, force: true });
}
