import type { Command } from "commander";
import { documentsOf, playerOfUser } from "../../chat/index.ts";
import { allRows, DEFAULT_REALM, isSameText, playerKey, STAFF_ROLES } from "../../engine/index.ts";
import { SYSTEM, type Engine } from "../../engine/index.ts";
import { appoint, dismiss, findPlayers, issueOwnerLink } from "../../admin/staff/index.ts";
import { listStaff, readOwnership } from "../../admin/staff/index.ts";
import { ask, REALM_FLAG, REASON_FLAG, reporting, type Flags, type Report } from "./reports.ts";
import { readSettings, UsageError, withSettings } from "./settings.ts";
import { localUrlOf, listKeys } from "../http/index.ts";

type OwnFlags = Flags & { role?: string; reason?: string };

const LINK_SETTINGS = ["publicUrl", "host", "port"] as const;

/** The player with this id, or else the only one with this name. */
export async function playerCalled(
  engine: Engine,
  flags: Flags,
  search: string,
): Promise<{ id: string; name: string }> {
  const { data } = await ask(engine, flags, findPlayers, { search });
  const member = await playerOfUser(documentsOf(engine, flags.realm ?? DEFAULT_REALM), search);
  const known = data.find(({ id }) => id === search || id === member);
  const named = data.filter(({ name }) => isSameText(name, search));
  const found = known ?? (named.length === 1 ? named[0] : undefined);
  if (found) return found;
  if (named.length === 0) throw new UsageError(`No player has the id or the name "${search}".`);
  const ids = named.map(({ id }) => id).join(", ");
  throw new UsageError(`Several players are called "${search}". Give one of their ids: ${ids}.`);
}

const sayLink = (url: string): string =>
  `To become the owner, open this link within a day, and sign in or start as a guest. It works once:\n  ${url}`;

/** While the default realm has no owner, each start prints a new link in place of the last. */
export async function inviteOwner(engine: Engine, base: string): Promise<void> {
  const call = { realm: DEFAULT_REALM, caller: SYSTEM };
  if ((await engine.call(readOwnership, {}, call)).owned) return;
  const { path } = await engine.call(issueOwnerLink, {}, call);
  console.log(`Nobody owns this hall yet. ${sayLink(base + path)}`);
}

async function link(engine: Engine, flags: Flags): Promise<Report> {
  const { publicUrl, host, port } = readSettings(LINK_SETTINGS, flags);
  const base = publicUrl ?? localUrlOf(host, port);
  const url = base + (await ask(engine, flags, issueOwnerLink, {})).path;
  return { json: { url }, text: sayLink(url) };
}

async function list(engine: Engine, flags: Flags): Promise<Report> {
  const data = await allRows((cursor) => ask(engine, flags, listStaff, { cursor }));
  const lines = data.map(({ role, id, name }) => [role.padEnd(9), id, name].join("  "));
  const nobody = 'Nobody is on the staff. "guildhall staff link" makes a link to ownership.';
  return { json: { data }, text: lines.join("\n") || nobody };
}

async function add(engine: Engine, flags: OwnFlags, who: string): Promise<Report> {
  const role = STAFF_ROLES.find((each) => each === flags.role);
  if (!role) throw new UsageError(`--role must be one of: ${STAFF_ROLES.join(", ")}.`);
  const { id, name } = await playerCalled(engine, flags, who);
  await ask(engine, flags, appoint, { role, reason: flags.reason }, id);
  return { json: { id, name, role }, text: `${name} (${id}) now has the role ${role}.` };
}

async function remove(engine: Engine, flags: OwnFlags, who: string): Promise<Report> {
  const { id, name } = await playerCalled(engine, flags, who);
  await ask(engine, flags, dismiss, { reason: flags.reason }, id);
  const keys = (await listKeys(engine.store.install)).filter(
    ({ realm, madeBy, revokedAt }) =>
      realm === (flags.realm ?? DEFAULT_REALM) && madeBy === playerKey(id) && revokedAt === null,
  );
  const offers = keys.map(
    (key) => `Their API key ${key.name} still works. "guildhall keys revoke ${key.id}" ends it.`,
  );
  const text = [`${name} (${id}) is off the staff.`, ...offers].join("\n");
  return { json: { id, name, role: null, keys: keys.map((key) => key.id) }, text };
}

export function addStaffCommands(program: Command): void {
  const staff = program.command("staff").description("list, appoint and remove a realm's staff");
  const sub = (usage: string, about: string, isDefault = false): Command =>
    staff
      .command(usage, { isDefault })
      .description(about)
      .option(...REALM_FLAG);

  reporting(sub("list", "list the staff, owners first", true), list);
  reporting(
    sub("add <player>", "give a role to a player, by id or name")
      .requiredOption("--role <role>", STAFF_ROLES.join(", "))
      .option(...REASON_FLAG),
    add,
  );
  reporting(sub("remove <player>", "take a player off the staff").option(...REASON_FLAG), remove);
  reporting(
    withSettings(sub("link", "make a link that makes whoever opens it an owner"), LINK_SETTINGS),
    link,
  );
}
