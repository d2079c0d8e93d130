import { MessageType, type GatewayMessageCreateDispatchData as Message } from "discord.js";
import { LRUCache } from "lru-cache";
import { documentsOf, playerOfUser } from "../../../chat/index.ts";
import { activityIn, earnForMessage, readLastMessage } from "../../../community/activity/index.ts";
import { multiplierOf, type ActivitySettings } from "../../../community/activity/index.ts";
import { Refusal, SECOND, SYSTEM, TRUSTED_MS } from "../../../engine/index.ts";
import { enrol, memberFrom, type Member } from "../members.ts";
import type { SessionContext } from "../options.ts";
import { channelsAround } from "./places.ts";

/** The other types are written by Discord, such as the line that says who joined. */
const WRITTEN = [MessageType.Default, MessageType.Reply];

/** Turns messages into XP. It reads who wrote and where, and never what. */
export class MessageCounter {
  readonly #around: SessionContext;
  /** By server. However many messages come, the database is asked a few times a second at most. */
  readonly #realms: LRUCache<string, { realm: string; settings: ActivitySettings | undefined }>;
  /**
   * When each member last earned, by realm and user. It spares the database the messages inside a
   * cooldown. The stored cooldown is the one that decides.
   */
  readonly #earnedAt = new LRUCache<string, number>({ max: 100_000 });
  /** The members who have a message being counted. Their next ones can earn nothing. */
  readonly #counting = new Set<string>();

  constructor(around: SessionContext) {
    this.#around = around;
    this.#realms = new LRUCache({
      max: 2500,
      ttl: TRUSTED_MS,
      ignoreFetchAbort: true,
      async fetchMethod(server) {
        const { servers, engine } = around.dispatcher;
        const { realm } = await servers.bindingOf(server);
        // This opens no realm, so talk in a server that has activity off keeps none in memory.
        return { realm, settings: activityIn(await engine.contents.stored(realm)) };
      },
    });
  }

  async count(message: Message): Promise<void> {
    const { guild_id: server, author, webhook_id: webhook, type } = message;
    if (!server || author.bot || author.system || webhook || !WRITTEN.includes(type)) return;
    const { client, dispatcher } = this.#around;
    // Until it is ready, servers have not been given their realms in the order of joining.
    if (!client.readyAt) return;
    const { engine } = dispatcher;
    const { realm, settings } = await this.#realms.forceFetch(server);
    const { chat, multipliers } = settings ?? {};
    if (!chat?.on || !multipliers) return;
    const channels = await channelsAround(client, message.channel_id);
    if (multiplierOf(multipliers, [server, ...(message.member?.roles ?? [])], channels) === 0)
      return;

    const key = `${realm} ${author.id}`;
    const since = engine.now() - (this.#earnedAt.get(key) ?? -Infinity);
    if (this.#counting.has(key) || (since >= 0 && since < chat.cooldownSeconds * SECOND)) return;
    this.#counting.add(key);
    await this.#pay(realm, key, memberFrom(server, author, message.member), channels).finally(() =>
      this.#counting.delete(key),
    );
  }

  async #pay(realm: string, key: string, member: Member, channels: string[]): Promise<void> {
    const { engine } = this.#around.dispatcher;
    const player = await playerOfUser(documentsOf(engine, realm), member.id);
    const call = { realm, caller: SYSTEM };
    const last = await engine.call(readLastMessage, { player }, call);
    if (last !== undefined) return void this.#earnedAt.set(key, last);

    await enrol(engine, realm, member);
    const now = engine.now();
    try {
      await engine.call(earnForMessage, { channels }, { ...call, player });
      this.#earnedAt.set(key, now);
    } catch (error) {
      // A cooldown, a busy realm or a player who was just deleted: the message earns nothing.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
