import { randomBytes } from "node:crypto";
import { activityIn, levelUpScreen, type LevelUp } from "../../../community/activity/index.ts";
import { bindingOf } from "../bindings.ts";
import { adviceOn, mayPost } from "../errors.ts";
import type { SessionContext } from "../options.ts";

const IN_ONE_MESSAGE = 10;
/** In one channel. Any more would be stale by the time that Discord let them through. */
const MOST_WAITING = 100;

/** Posts level-ups. Those that come while a channel's last message is on its way share the next. */
export class LevelUpSender {
  readonly #around: SessionContext;
  /** By realm and channel, while a message is on its way there. */
  readonly #waiting = new Map<string, LevelUp[]>();

  constructor(around: SessionContext) {
    this.#around = around;
  }

  /** Returns before it is posted. */
  async tell(realm: string, earnedIn: string, levelUp: LevelUp): Promise<void> {
    const { dispatcher, start } = this.#around;
    const chosen = activityIn(await dispatcher.engine.content(realm))?.levelUp;
    if (!chosen || chosen.announce === "off") return;
    const channel = (chosen.announce === "channel" && chosen.channel) || earnedIn;
    const key = `${realm} ${channel}`;
    const waiting = this.#waiting.get(key);
    if (waiting) return void (waiting.length < MOST_WAITING && waiting.push(levelUp));

    const queue = [levelUp];
    this.#waiting.set(key, queue);
    start(async () => {
      try {
        while (queue.length > 0) await this.#post(realm, channel, queue.splice(0, IN_ONE_MESSAGE));
      } finally {
        this.#waiting.delete(key);
      }
    });
  }

  async #post(realm: string, id: string, levelUps: LevelUp[]): Promise<void> {
    const { client, dispatcher, log } = this.#around;
    const { engine } = dispatcher;
    const channel = client.channels.cache.get(id);
    if (!channel?.isSendable() || channel.isDMBased() || !client.user) return;
    // The setting is a bare id, and must not reach into another realm's server.
    if ((await bindingOf(engine, channel.guildId))?.realm !== realm) return;
    // Requests that are refused count toward a ban by Discord.
    const rights = channel.permissionsFor(client.user);
    if (!mayPost(rights, channel.isThread())) return;

    const audience = {
      t: await dispatcher.translator(realm),
      content: await engine.content(realm),
    };
    const { post } = await dispatcher.announcement(realm, levelUpScreen(audience, levelUps));
    const { embeds, components } = post;
    const plain = embeds.map((embed) => ({ ...embed, thumbnail: undefined, image: undefined }));
    // discord.js repeats a request that fails, and the nonce keeps that from posting twice.
    const nonce = randomBytes(12).toString("hex");
    const allowed = rights?.has("AttachFiles") ? post : { embeds: plain, components };
    await channel.send({ ...allowed, enforceNonce: true, nonce }).catch((error: unknown) => {
      log(`A level-up for channel ${id} was not posted. ${adviceOn(error)}`);
    });
  }
}
