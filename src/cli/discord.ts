import { isSnowflake, Servers, startBot, type Bot, type WebApp } from "../discord/index.ts";
import { Refusal, SYSTEM, type Engine } from "../engine/index.ts";
import { issueLink, setSignUp } from "../http/index.ts";
import type { Report } from "./reports.ts";
import { UsageError, type Settings } from "./settings.ts";

const signUpOf = (engine: Engine): Pick<WebApp, "setSignUp"> => ({
  async setSignUp(realm, open) {
    await engine.call(setSignUp, { open }, { realm, caller: SYSTEM });
  },
});

export const webAppOf = (engine: Engine, publicUrl: string): WebApp => ({
  ...signUpOf(engine),
  async signInLink(realm, player) {
    const { path, lifetime } = await engine.call(issueLink, {}, { realm, caller: SYSTEM, player });
    return { url: publicUrl + path, lifetime };
  },
});

type BotSettings = Partial<
  Pick<Settings, "discordToken" | "discordApi" | "discordDotCommands" | "publicUrl">
>;

/** Starts the bot if there is a token. `url` is where the server listens. */
export function startDiscord(engine: Engine, settings: BotSettings, url: string): Bot | undefined {
  if (settings.discordToken === undefined) return undefined;
  return startBot(engine, {
    token: settings.discordToken,
    api: settings.discordApi,
    dotCommands: settings.discordDotCommands,
    web: webAppOf(engine, settings.publicUrl ?? url),
    log: (line) => console.log(`Discord: ${line}`),
  });
}

/** Binds a Discord server to a realm. With no server, lists the bindings. */
export async function bind(engine: Engine, server: string, realm?: string): Promise<Report> {
  const servers = new Servers(engine, signUpOf(engine));
  if (server === "" && realm === undefined) {
    const data = [...(await servers.all())].map(([id, { realm }]) => ({ server: id, realm }));
    const lines = data.map((each) => `${each.server}  ${each.realm}`);
    return { json: { data }, text: lines.join("\n") || "No Discord server is bound." };
  }
  if (!isSnowflake(server)) {
    throw new UsageError(
      "A server's id has 17 to 20 digits. In Discord, turn on Developer Mode, right-click the server and choose Copy Server ID.",
    );
  }
  if (realm === undefined) throw new UsageError("Name the realm, as in --realm default.");

  const created = !(await engine.store.realms()).includes(realm);
  const changed = await servers.bind(server, realm).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.code === "invalid_realm")) throw error;
    throw new UsageError("A realm's id is 1 to 64 of A-Z a-z 0-9 _ . : -");
  });
  const text = changed
    ? `Server ${server} now plays in the ${created ? "new " : ""}realm ${realm}. Guest sign-up is off there; /server signup turns it on.`
    : `Server ${server} already plays in the realm ${realm}.`;
  return { json: { server, realm, changed }, text };
}
