import { hash, randomBytes } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { z } from "zod";
import { Instant, raiseCounter, readCounter, SCOPES, toInstant } from "../../engine/index.ts";
import type { InstallRecords, Scope } from "../../engine/index.ts";

const PREFIX = "api_key:";
const REVOCATIONS = "key_revocations";

export const Scopes = z.array(z.enum(Object.keys(SCOPES) as Scope[])).min(1);

const KeyRecord = z.object({
  id: z.string(),
  realm: z.string(),
  name: z.string(),
  /** Left out for full rights, which take in any scope that a later version adds. */
  scopes: z.array(Scopes.element).optional(),
  createdAt: z.number(),
  /** Who made it, such as `player:ann` or `key:1f3a`. The command line leaves it out. */
  madeBy: z.string().optional(),
  revokedAt: z.number().nullable(),
});
export type ApiKey = z.output<typeof KeyRecord>;

export const KeyView = z.object({
  id: z.string(),
  name: z.string(),
  scopes: Scopes.nullable().describe("Null for full rights."),
  createdAt: Instant,
  madeBy: z
    .string()
    .nullable()
    .describe("Such as `player:ann` or `key:1f3a`, where that is known."),
  revokedAt: Instant.nullable(),
});

export const viewKey = (key: ApiKey): z.output<typeof KeyView> => ({
  ...key,
  scopes: key.scopes ?? null,
  madeBy: key.madeBy ?? null,
  createdAt: toInstant(key.createdAt),
  revokedAt: key.revokedAt === null ? null : toInstant(key.revokedAt),
});

/** A key is long and random, so a quick hash keeps it as safe as a slow one would. */
export const hashKey = (secret: string): string => hash("sha256", secret);

const decode = (value: string): ApiKey => KeyRecord.parse(JSON.parse(value));

/** The secret is returned this once; only its hash is stored. */
export async function createKey(
  records: InstallRecords,
  details: Pick<ApiKey, "realm" | "name" | "scopes" | "createdAt" | "madeBy"> & { id?: string },
): Promise<ApiKey & { secret: string }> {
  const secret = `gh_${randomBytes(24).toString("base64url")}`;
  const key = { id: randomBytes(6).toString("hex"), ...details, revokedAt: null };
  await records.swap(PREFIX + hashKey(secret), undefined, JSON.stringify(key));
  return { ...key, secret };
}

/**
 * Finds keys in force by their hash. The requests of one turn of the event loop share one read,
 * which starts after the last of them has asked, so a revoked key fails from the next request on.
 */
export function keyFinder(
  records: InstallRecords,
): (hashed: string) => Promise<ApiKey | undefined> {
  const asked = new Map<string, Promise<ApiKey | undefined>>();

  async function read(hashed: string): Promise<ApiKey | undefined> {
    await nextTurn();
    asked.delete(hashed);
    const value = await records.get(PREFIX + hashed);
    const key = value === undefined ? undefined : decode(value);
    return key?.revokedAt === null ? key : undefined;
  }
  return (hashed) => {
    const reading = asked.get(hashed) ?? read(hashed);
    asked.set(hashed, reading);
    return reading;
  };
}

export async function listKeys(records: InstallRecords): Promise<ApiKey[]> {
  const keys = (await records.withPrefix(PREFIX)).map(({ value }) => decode(value));
  return keys.sort((a, b) => a.createdAt - b.createdAt);
}

/** False when no key has the id. */
export async function revokeKey(records: InstallRecords, id: string, at: number): Promise<boolean> {
  const found = (await records.withPrefix(PREFIX)).filter(({ value }) => decode(value).id === id);
  for (const { key: name, value } of found) {
    const key = decode(value);
    await records.swap(name, value, JSON.stringify({ ...key, revokedAt: key.revokedAt ?? at }));
  }
  if (found.length > 0) await raiseCounter(records, REVOCATIONS);
  return found.length > 0;
}

/** Unlike revoking, it leaves no record. */
export async function deleteKeysOf(records: InstallRecords, realm: string): Promise<void> {
  for (const { key, value } of await records.withPrefix(PREFIX)) {
    if (decode(value).realm === realm) await records.remove(key, value);
  }
  await raiseCounter(records, REVOCATIONS);
}

/** It grows whenever a key stops being in force. */
export const countRevocations = (records: InstallRecords): Promise<number> =>
  readCounter(records, REVOCATIONS);
