import { everyDocumentPage, MINT, type Entry, type StoredDocument } from "../../engine/index.ts";
import { inventoryOf, itemBalancesOf } from "../../engine/index.ts";
import type { Connection } from "./database.ts";
import { SqlReader } from "./reader.ts";
import { entries } from "./tables.ts";

/** Enters the items that each player and group holds in the ledger, as coming from the mint. */
export async function openItemAccounts(connection: Connection): Promise<void> {
  const realms = await connection.query<{ realm: string; sequence: number; began: number }>(
    "select id as realm, sequence, created_at as began from realms",
  );
  for (const { realm, sequence, began } of realms) {
    const reader = new SqlReader(connection, realm);
    // Searches rely on entries being in order of time.
    const at = (await reader.entriesOf({ limit: 1 }))[0]?.at ?? began;
    const origin = { at, command: "migration", commandId: sequence + 1, actor: "system:server" };
    let id = origin.commandId;
    const openingsOf = ({ id: holder, data }: StoredDocument): Entry[] =>
      Object.entries(itemBalancesOf(JSON.parse(data) as never)).map(([currency, amount]) => ({
        ...origin,
        id: ++id,
        reason: "opening",
        note: null,
        currency,
        amount,
        source: MINT,
        sourceBalance: null,
        target: inventoryOf(holder),
        targetBalance: amount,
      }));

    for await (const page of everyDocumentPage(reader, "subject")) {
      await connection.insert(entries, realm, page.flatMap(openingsOf));
    }
    await connection.query("update realms set sequence = ? where id = ?", [id, realm]);
  }
}
