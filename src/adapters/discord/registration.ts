import { hash } from "node:crypto";
import { RESTJSONErrorCodes as Code, Routes, type Guild } from "discord.js";
import { shortListOf } from "../../chat/index.ts";
import type { Content } from "../../engine/index.ts";
import { translatorOf } from "../../i18n/index.ts";
import { codeOf, ExplainedError, inviteLink } from "./errors.ts";
import type { SessionContext } from "./options.ts";
import { registryOf } from "./own-commands.ts";
import { ServerJob } from "./server-job.ts";
import { readChoices } from "./staff/choices.ts";

/**
 * The list that Discord has: its digest, and what it was last built from. A server that invites the
 * bot back is a new guild, and starts over.
 */
const lists = new WeakMap<
  Guild,
  { digest: string; content: WeakRef<Content>; hidesStaff: boolean }
>();

const nameOf = (id: string, guild?: Guild): string =>
  `Server ${JSON.stringify(guild?.name ?? "")} (${id})`;

async function register(
  { dispatcher, log }: SessionContext,
  guild: Guild,
  realm: string,
): Promise<void> {
  const { engine } = dispatcher;
  const { application, rest } = guild.client;
  const content = await engine.contents.stored(realm);
  const hidesStaff =
    shortListOf(content) !== undefined &&
    !(await readChoices.run(await engine.peek(realm), { server: guild.id })).staffRole;
  const registered = lists.get(guild);
  if (registered?.content.deref() === content && registered.hidesStaff === hidesStaff) return;
  const t = translatorOf({ engine, content, locale: content.realm.locale });
  const body = registryOf(content).slashCommands(t, hidesStaff);
  const digest = hash("sha256", JSON.stringify(body));
  if (digest !== registered?.digest) {
    const route = Routes.applicationGuildCommands(application.id, guild.id);
    await rest.put(route, { body }).catch((error: unknown) => {
      if (codeOf(error) !== Code.MissingAccess) throw error;
      throw new ExplainedError(
        `The bot may not add them. Invite it again with ${inviteLink(application.id)}`,
      );
    });
    log(
      `${nameOf(guild.id, guild)} plays in the realm ${realm}, with ${body.length} slash commands.`,
    );
  }
  lists.set(guild, { digest, content: new WeakRef(content), hidesStaff });
}

/**
 * Commands are registered server by server, so that each gets them in its realm's language and
 * only those of what is switched on, and again whenever either changes.
 */
export function registrar(around: SessionContext): ServerJob {
  const guilds = around.client.guilds.cache;
  return new ServerJob(around, {
    async step(server, realm) {
      const guild = guilds.get(server);
      if (guild) await register(around, guild, realm);
      return false;
    },
    failure: (server) => `${nameOf(server, guilds.get(server))} did not get its slash commands.`,
    // A list of commands is large, so only so many are built and sent at a time.
    atOnce: 8,
    rest: around.pace.retry,
  });
}
