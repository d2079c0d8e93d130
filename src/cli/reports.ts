import { line, toInstant, type Engine } from "../engine/index.ts";
import { createKey, listKeys, revokeKey } from "../http/index.ts";
import { UsageError } from "./settings.ts";

/** What a command found or did, for a program and for a person. */
export interface Report {
  json: unknown;
  text: string;
  failed?: boolean;
}

async function knownRealms(engine: Engine, only: string | undefined): Promise<string[]> {
  const realms = await engine.store.realms();
  if (only === undefined) return realms;
  if (realms.includes(only)) return [only];
  throw new UsageError(
    `There is no realm "${only}". The realms are: ${realms.join(", ") || "none"}.`,
  );
}

export async function audit(engine: Engine, only: string | undefined): Promise<Report> {
  const realms = await knownRealms(engine, only);
  const problems = [];
  for (const realm of realms) {
    problems.push(...(await engine.audit(realm)).problems.map((found) => ({ realm, ...found })));
  }
  const ok = problems.length === 0;
  const lines = problems.map(({ realm, code, detail }) => `${realm}: ${code}: ${detail}`);
  const clean = `The audit is clean. Realms checked: ${realms.join(", ") || "none"}.`;
  return { json: { ok, problems }, text: ok ? clean : lines.join("\n"), failed: !ok };
}

export async function keysCreate(engine: Engine, name: string, realm: string): Promise<Report> {
  await knownRealms(engine, realm);
  const label = line(64).safeParse(name).data;
  if (!label) throw new UsageError("A key's name is one line of 1 to 64 characters.");
  const details = { realm, name: label, createdAt: engine.now() };
  const { id, secret } = await createKey(engine.store.install, details);
  return { json: { id, realm, key: secret }, text: `Key ${id}, shown only this once: ${secret}` };
}

export async function keysList(engine: Engine): Promise<Report> {
  const keys = (await listKeys(engine.store.install)).map((key) => ({
    ...key,
    createdAt: toInstant(key.createdAt),
    revokedAt: key.revokedAt === null ? null : toInstant(key.revokedAt),
  }));
  const lines = keys.map(({ id, realm, name, createdAt, revokedAt }) =>
    [id, realm, createdAt, revokedAt ? "revoked" : "active ", name].join("  "),
  );
  return { json: { data: keys }, text: lines.join("\n") || "No key is stored." };
}

export async function keysRevoke(engine: Engine, id: string): Promise<Report> {
  if (!(await revokeKey(engine.store.install, id, engine.now()))) {
    throw new UsageError(`No key has the id "${id}". "guildhall keys list" shows the ids.`);
  }
  return { json: { id, revoked: true }, text: `Key ${id} is revoked.` };
}
