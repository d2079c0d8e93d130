// Kinds of install record that several parts keep.
import { randomBytes } from "node:crypto";
import type { InstallRecords } from "./port.ts";

export const readCounter = async (records: InstallRecords, key: string): Promise<number> =>
  Number((await records.get(key)) ?? 0);

/** Returns the new count, which no other caller gets. */
export async function raiseCounter(records: InstallRecords, key: string): Promise<number> {
  for (;;) {
    const stored = await records.get(key);
    const next = Number(stored ?? 0) + 1;
    if (await records.swap(key, stored, String(next))) return next;
  }
}

/** Makes it on first use. Of several processes that do so together, one wins and all read its secret. */
export async function installSecret(records: InstallRecords, key: string): Promise<Uint8Array> {
  for (;;) {
    const stored = await records.get(key);
    if (stored) return Buffer.from(stored, "base64url");
    await records.swap(key, undefined, randomBytes(32).toString("base64url"));
  }
}
