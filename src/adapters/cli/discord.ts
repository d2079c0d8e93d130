import { Servers, startBot, type Bot, type WebApp } from "../discord/index.ts";
import { SYSTEM, type Engine } from "../../engine/index.ts";
import { issueLink, setSignUp } from "../http/index.ts";
import { deleteRealm } from "../../realm-deletion.ts";
import type { Settings } from "./settings.ts";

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
  Pick<
    Settings,
    "discordToken" | "discordApi" | "discordDotCommands" | "discordDeleteAfterDays" | "publicUrl"
  >
> & { log?: (line: string) => void };

/** Starts the bot if there is a token. `url` is where the server listens. */
export function startDiscord(engine: Engine, settings: BotSettings, url: string): Bot | undefined {
  if (settings.discordToken === undefined) return undefined;
  const days = settings.discordDeleteAfterDays;
  return startBot(engine, {
    token: settings.discordToken,
    api: settings.discordApi,
    dotCommands: settings.discordDotCommands,
    web: webAppOf(engine, settings.publicUrl ?? url),
    retention: days ? { days, deleteRealm: (realm) => deleteRealm(engine, realm) } : undefined,
    log: (line) => (settings.log ?? console.log)(`Discord: ${line}`),
  });
}

export const serversOf = (engine: Engine): Servers => new Servers(engine, signUpOf(engine));
