import { RESTJSONErrorCodes as Code, Routes, type Guild } from "discord.js";
import { unusedCommands } from "../../chat/index.ts";
import { pause } from "../../engine/index.ts";
import { bindingOf } from "./bindings.ts";
import type { SessionContext } from "./options.ts";
import { adviceOn, backOff, codeOf, inviteLink } from "./errors.ts";

/**
 * Commands are registered server by server, so that each gets them in its realm's language and
 * only those that its content uses, and again whenever either changes.
 * It returns when the bot leaves the server.
 */
export async function keepRegistered(around: SessionContext, guild: Guild): Promise<void> {
  const { dispatcher, pace, log, signal } = around;
  const { application, rest, guilds } = guild.client;
  const server = `Server ${JSON.stringify(guild.name ?? "")} (${guild.id})`;
  let registered: string | undefined;

  async function register(): Promise<void> {
    const realm = (await bindingOf(dispatcher.engine, guild.id))?.realm;
    if (realm === undefined) return;
    const t = await dispatcher.translator(realm);
    const unused = unusedCommands(await dispatcher.engine.content(realm));
    const wanted = [t.locale, ...unused].join();
    if (wanted === registered) return;
    const body = dispatcher.registry.slashCommands(t, unused);
    await rest.put(Routes.applicationGuildCommands(application.id, guild.id), { body });
    registered = wanted;
    log(`${server} plays in the realm ${realm}, with ${body.length} slash commands.`);
  }

  for (let failures = 0; !signal.aborted && guilds.cache.get(guild.id) === guild;) {
    try {
      await register();
      failures = 0;
      await pause(pace.retry, signal);
    } catch (error) {
      const advice =
        codeOf(error) === Code.MissingAccess
          ? `The bot may not add them. Invite it again with ${inviteLink(application.id)}`
          : adviceOn(error);
      if (!signal.aborted) log(`${server} did not get its slash commands. ${advice}`);
      await pause(backOff(pace.retry, failures++), signal);
    }
  }
}
