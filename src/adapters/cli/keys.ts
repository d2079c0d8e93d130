import type { Command } from "commander";
import { DEFAULT_REALM, line, SCOPES, toInstant } from "../../engine/index.ts";
import type { Engine, Scope } from "../../engine/index.ts";
import { createKey, listKeys, revokeKey, viewKey } from "../http/index.ts";
import { knownRealms, reporting, type Flags, type Report } from "./reports.ts";
import { splitList, UsageError } from "./settings.ts";

const SCOPE_NAMES = Object.keys(SCOPES).join(", ");

function parseScopes(list: string): Scope[] {
  const scopes = [...new Set(splitList(list))];
  const unknown = scopes.length === 0 ? list : scopes.find((name) => !Object.hasOwn(SCOPES, name));
  if (unknown === undefined) return scopes as Scope[];
  throw new UsageError(`There is no scope "${unknown}". The scopes are: ${SCOPE_NAMES}.`);
}

const describeScopes = (scopes: readonly Scope[] | undefined): string =>
  scopes?.join(",") ?? "full rights";

async function create(engine: Engine, flags: Flags, label: string): Promise<Report> {
  const { realm = DEFAULT_REALM, scopes: list } = flags as Flags & { scopes?: string };
  await knownRealms(engine, realm);
  const name = line(64).safeParse(label).data;
  if (!name) throw new UsageError("A key's name is one line of 1 to 64 characters.");
  const scopes = list === undefined ? undefined : parseScopes(list);
  const details = { realm, name, scopes, createdAt: engine.now() };
  const { id, secret } = await createKey(engine.store.install, details);
  return {
    json: { id, realm, scopes: scopes ?? null, key: secret },
    text: `Key ${id} (${describeScopes(scopes)}), shown only this once: ${secret}`,
  };
}

async function list(engine: Engine): Promise<Report> {
  const keys = await listKeys(engine.store.install);
  const data = keys.map(viewKey);
  const lines = keys.map(({ id, realm, name, scopes, createdAt, revokedAt, madeBy }) => {
    const state = revokedAt === null ? "active " : "revoked";
    const about = describeScopes(scopes) + (madeBy ? `; made by ${madeBy}` : "");
    return [id, realm, toInstant(createdAt), state, name, `(${about})`].join("  ");
  });
  return { json: { data }, text: lines.join("\n") || "No key is stored." };
}

async function revoke(engine: Engine, _flags: Flags, id: string): Promise<Report> {
  if (!(await revokeKey(engine.store.install, id, engine.now()))) {
    throw new UsageError(`No key has the id "${id}". "guildhall keys list" shows the ids.`);
  }
  return { json: { id, revoked: true }, text: `Key ${id} is revoked.` };
}

export function addKeyCommands(program: Command): void {
  const keys = program.command("keys").description("manage API keys");
  reporting(
    keys
      .command("create <name>")
      .description("make a key, and show it once")
      .option("--realm <id>", "the realm that it reaches")
      .option("--scopes <list>", `limit it to some of: ${SCOPE_NAMES}`),
    create,
  );
  reporting(keys.command("list").description("list the stored keys"), list);
  reporting(keys.command("revoke <id>").description("end a key at once"), revoke);
}
