import { hash } from "node:crypto";
import { RESTJSONErrorCodes as Code, Routes, type Guild } from "discord.js";
import { shortListOf } from "../../chat/index.ts";
import { repeat, type Content, type WorkList } from "../../engine/index.ts";
import { translatorOf } from "../../i18n/index.ts";
import { bindingOf, serversToVisit } from "./bindings.ts";
import type { SessionContext } from "./options.ts";
import { adviceOn, backOff, codeOf, inviteLink } from "./errors.ts";
import { registryOf } from "./own-commands.ts";
import { readChoices } from "./staff/choices.ts";

/** A list of commands is large, so only so many are built and sent at a time. */
const AT_ONCE = 8;

interface Progress {
  /** The list that Discord has: its digest, and what it was last built from. */
  registered?: { digest: string; content: WeakRef<Content>; hidesStaff: boolean };
  failures: number;
  /** By `performance.now()`. It is not tried before. */
  restsUntil: number;
}

/**
 * Commands are registered server by server, so that each gets them in its realm's language and
 * only those of what is switched on, and again whenever either changes.
 */
export class Registrar {
  readonly #around: SessionContext;
  readonly #servers: WorkList<{ realm: string }>;
  /** A server that invites the bot back is a new guild, and starts over. */
  readonly #progress = new WeakMap<Guild, Progress>();
  readonly #busy = new Map<string, Promise<void>>();

  constructor(around: SessionContext) {
    this.#around = around;
    this.#servers = serversToVisit(around.dispatcher.engine, around.signal);
  }

  run(): Promise<void> {
    const { dispatcher, pace, signal } = this.#around;
    return repeat({ rest: pace.retry, signal, onError: dispatcher.engine.onError }, () =>
      this.#servers.round((server) => this.check(server)),
    );
  }

  /** Resolves once the server's turn has begun. */
  async check(server: string): Promise<void> {
    const { client, signal, start } = this.#around;
    while (this.#busy.size >= AT_ONCE) await Promise.race(this.#busy.values());
    const guild = client.guilds.cache.get(server);
    if (!guild || signal.aborted) return;
    if (this.#busy.has(server)) return this.#servers.again(server);
    const trying = this.#try(guild).finally(() => this.#busy.delete(server));
    this.#busy.set(server, trying);
    start(() => trying);
  }

  async #try(guild: Guild): Promise<void> {
    const { pace, log, signal } = this.#around;
    const progress = this.#progress.get(guild) ?? { failures: 0, restsUntil: 0 };
    this.#progress.set(guild, progress);
    const hasRested = (): boolean => performance.now() >= progress.restsUntil;
    if (!hasRested()) return this.#servers.again(guild.id, hasRested);
    try {
      await this.#register(guild, progress);
      progress.failures = 0;
    } catch (error) {
      const advice =
        codeOf(error) === Code.MissingAccess
          ? `The bot may not add them. Invite it again with ${inviteLink(guild.client.application.id)}`
          : adviceOn(error);
      if (!signal.aborted) log(`${nameOf(guild)} did not get its slash commands. ${advice}`);
      progress.restsUntil = performance.now() + backOff(pace.retry, progress.failures++);
      this.#servers.again(guild.id, hasRested);
    }
  }

  async #register(guild: Guild, progress: Progress): Promise<void> {
    const { dispatcher, log } = this.#around;
    const { engine } = dispatcher;
    const { application, rest } = guild.client;
    const realm = (await bindingOf(engine, guild.id))?.realm;
    if (realm === undefined) return;
    const content = await engine.contents.stored(realm);
    const hidesStaff =
      shortListOf(content) !== undefined &&
      !(await readChoices.run(await engine.peek(realm), { server: guild.id })).staffRole;
    const { registered } = progress;
    if (registered?.content.deref() === content && registered.hidesStaff === hidesStaff) return;
    const t = translatorOf({ engine, content, locale: content.realm.locale });
    const body = registryOf(content).slashCommands(t, hidesStaff);
    const digest = hash("sha256", JSON.stringify(body));
    const isNew = digest !== registered?.digest;
    if (isNew) await rest.put(Routes.applicationGuildCommands(application.id, guild.id), { body });
    progress.registered = { digest, content: new WeakRef(content), hidesStaff };
    if (!isNew) return;
    log(`${nameOf(guild)} plays in the realm ${realm}, with ${body.length} slash commands.`);
  }
}

const nameOf = ({ name, id }: Guild): string => `Server ${JSON.stringify(name ?? "")} (${id})`;
