import type { Command } from "commander";
import { isSnowflake } from "../discord/index.ts";
import { DEFAULT_REALM, Refusal, type Engine } from "../../engine/index.ts";
import { deleteRealm } from "../../realm-deletion.ts";
import { serversOf } from "./discord.ts";
import { knownRealms, reporting, type Flags, type Report } from "./reports.ts";
import { UsageError } from "./settings.ts";

function checkServerId(server: string): void {
  if (isSnowflake(server)) return;
  throw new UsageError(
    "A server's id has 17 to 20 digits. In Discord, turn on Developer Mode, right-click the server and choose Copy Server ID.",
  );
}

function explainRealmId(error: unknown): never {
  if (!(error instanceof Refusal && error.code === "invalid_realm")) throw error;
  throw new UsageError("A realm's id is 1 to 64 of A-Z a-z 0-9 _ . : -");
}

export async function listRealms(engine: Engine): Promise<Report> {
  const realms = new Map((await engine.store.realms()).map((id) => [id, [] as string[]]));
  for (const [server, { realm }] of await serversOf(engine).all()) realms.get(realm)?.push(server);
  const data = [...realms].map(([id, servers]) => ({ id, servers }));
  const lines = data.map(({ id, servers }) =>
    servers.length > 0 ? `${id}  (Discord: ${servers.join(", ")})` : id,
  );
  return { json: { data }, text: lines.join("\n") || "There is no realm yet." };
}

export async function createRealm(engine: Engine, realm: string): Promise<Report> {
  const created = !(await engine.store.realms()).includes(realm);
  if (created) await engine.openRealm(realm).catch(explainRealmId);
  const text = created
    ? `The realm ${realm} is open. Players add ?realm=${realm} to the address; "guildhall keys create NAME --realm ${realm}" makes a key.`
    : `The realm ${realm} exists, and was left as it is.`;
  return { json: { realm, created }, text };
}

export async function removeRealm(
  engine: Engine,
  realm: string,
  confirm?: string,
): Promise<Report> {
  await knownRealms(engine, realm);
  if (realm === DEFAULT_REALM) {
    throw new UsageError(`The realm ${realm} cannot be deleted, since every install needs it.`);
  }
  if (confirm !== realm) {
    throw new UsageError(
      `This would delete the realm ${realm} for good: its players, money, history, keys, webhooks and Discord bindings. Nothing was deleted. Run "guildhall backup FILE" first, and then add --confirm ${realm}`,
    );
  }
  await deleteRealm(engine, realm);
  const text = `The realm ${realm} is deleted. Backups that were taken before still hold it, and its archive files stay.`;
  return { json: { realm, deleted: true }, text };
}

export async function bind(
  engine: Engine,
  server: string,
  realm?: string,
  trust?: boolean,
): Promise<Report> {
  checkServerId(server);
  if (realm === undefined) throw new UsageError("Name the realm, as in --realm default.");
  const created = !(await engine.store.realms()).includes(realm);
  const servers = serversOf(engine);
  const changed = await servers.bind(server, realm).catch(explainRealmId);
  if (trust !== undefined) await servers.trust(server, trust);
  const { trusted } = await servers.bindingOf(server);
  const staff = trusted
    ? "Its managers are staff there."
    : "Its managers are not staff there; --trust makes them so.";
  const text = changed
    ? `Server ${server} now plays in the ${created ? "new " : ""}realm ${realm}. Guest sign-up is off there; /server signup turns it on.`
    : `Server ${server} already plays in the realm ${realm}.`;
  return { json: { server, realm, changed, trusted }, text: `${text} ${staff}` };
}

export async function unbind(engine: Engine, server: string): Promise<Report> {
  checkServerId(server);
  const realm = await serversOf(engine).unbind(server);
  if (realm === undefined) {
    throw new UsageError(`Server ${server} is not bound. "guildhall realms" lists those that are.`);
  }
  const text = `Server ${server} is unbound, and the realm ${realm} keeps its players. While the bot is in that server, it plays in discord-${server}.`;
  return { json: { server, realm }, text };
}

export function addRealmCommands(program: Command): void {
  const realms = program.command("realms").description("manage realms and their Discord servers");
  reporting(
    realms
      .command("list", { isDefault: true })
      .description("list the realms and their servers")
      .allowExcessArguments(),
    (engine, _flags, word) => {
      // Being the default, it is also where a mistyped command ends up.
      if (word === "") return listRealms(engine);
      throw new UsageError(`"${word}" is not one of list, create, delete, bind and unbind.`);
    },
  );
  reporting(
    realms.command("create <id>").description("open a realm, with the content of default"),
    (engine, _flags, id) => createRealm(engine, id),
  );
  reporting(
    realms
      .command("delete <id>")
      .description("delete a realm and everything of it, for good")
      .option("--confirm <id>", "the realm's id once more; without it nothing is deleted"),
    (engine, { confirm }: Flags & { confirm?: string }, id) => removeRealm(engine, id, confirm),
  );
  reporting(
    realms
      .command("bind <server>")
      .description("make a Discord server play in a realm")
      .option("--realm <id>", "the realm, which is created if it is new")
      .option("--trust", "make the server's managers staff of the realm")
      .option("--no-trust", "let them only play there"),
    (engine, { realm, trust }, server) => bind(engine, server, realm, trust),
  );
  reporting(
    realms.command("unbind <server>").description("take a Discord server out of its realm"),
    (engine, _flags, server) => unbind(engine, server),
  );
}
