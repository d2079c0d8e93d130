import { MessageType, type GatewayMessageCreateDispatchData as Message } from "discord.js";
import { LRUCache } from "lru-cache";
import { documentsOf, playerOfUser } from "../../../chat/index.ts";
import { activityIn, earnForMessage, readLastMessage } from "../../../community/activity/index.ts";
import { Refusal, SECOND, SYSTEM } from "../../../engine/index.ts";
import { enrol, memberFrom } from "../members.ts";
import type { SessionContext } from "../options.ts";
import type { LevelUpSender } from "./level-ups.ts";
import { channelsAround } from "./places.ts";

/** The other types are written by Discord, such as the line that says who joined. */
const WRITTEN = [MessageType.Default, MessageType.Reply];

/** For how long, in milliseconds, messages trust the last sight of a server's realm. */
const BINDING_TTL = 2 * SECOND;

/** Turns messages into XP. It reads who wrote and where, and never what. */
export class MessageCounter {
  readonly #around: SessionContext;
  readonly #levelUps: LevelUpSender;
  readonly #realms: LRUCache<string, string>;
  /**
   * When each member last earned, by realm and user. It spares the database the messages inside a
   * cooldown. The stored cooldown is the one that decides.
   */
  readonly #earnedAt = new LRUCache<string, number>({ max: 100_000 });
  /** The members who have a message being counted. Their next ones can earn nothing. */
  readonly #counting = new Set<string>();

  constructor(around: SessionContext, levelUps: LevelUpSender) {
    this.#around = around;
    this.#levelUps = levelUps;
    this.#realms = new LRUCache({
      max: 2500,
      ttl: BINDING_TTL,
      ignoreFetchAbort: true,
      fetchMethod: async (server) => (await around.dispatcher.servers.bindingOf(server)).realm,
    });
  }

  async count(message: Message): Promise<void> {
    const { guild_id: server, author, webhook_id: webhook, type } = message;
    if (!server || author.bot || author.system || webhook || !WRITTEN.includes(type)) return;
    const { client, dispatcher } = this.#around;
    // Until then, servers have not been given their realms in the order of joining.
    if (!client.isReady()) return;
    const { engine } = dispatcher;
    const realm = await this.#realms.forceFetch(server);
    const chat = activityIn(await engine.contents.stored(realm))?.chat;
    if (!chat?.on) return;

    const key = `${realm} ${author.id}`;
    const since = engine.now() - (this.#earnedAt.get(key) ?? -Infinity);
    if (this.#counting.has(key) || (since >= 0 && since < chat.cooldownSeconds * SECOND)) return;
    this.#counting.add(key);
    await this.#pay(realm, server, key, message).finally(() => this.#counting.delete(key));
  }

  async #pay(realm: string, server: string, key: string, message: Message): Promise<void> {
    const { client, dispatcher } = this.#around;
    const { engine } = dispatcher;
    const { author, member, channel_id: channel } = message;
    const player = await playerOfUser(documentsOf(engine, realm), author.id);
    const call = { realm, caller: SYSTEM };
    const last = await engine.call(readLastMessage, { player }, call);
    if (last !== undefined) return void this.#earnedAt.set(key, last);

    await enrol(engine, realm, memberFrom(server, author, member));
    const channels = await channelsAround(client, channel);
    const now = engine.now();
    try {
      const { result } = await engine.call(earnForMessage, { channels }, { ...call, player });
      if (result.xp > 0) this.#earnedAt.set(key, now);
      if (result.levelUp) await this.#levelUps.tell(realm, channel, result.levelUp);
    } catch (error) {
      // A cooldown, a busy realm or a player who was just deleted: the message earns nothing.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
