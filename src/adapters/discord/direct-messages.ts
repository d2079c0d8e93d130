import { DiscordAPIError, RESTJSONErrorCodes as Code } from "discord.js";
import { documentsOf, userOfPlayer } from "../../chat/index.ts";
import type { ChatFeature, Messenger } from "../../chat/index.ts";
import { METER, pause, SYSTEM, type StoredNotice } from "../../engine/index.ts";
import { serversToVisit } from "./bindings.ts";
import { hasUsedBot, localeOf } from "./members.ts";
import { nonceOf, NOTICES_AT_ONCE, STALE_AFTER } from "./notices.ts";
import type { SessionContext } from "./options.ts";
import { cursorKey } from "./records.ts";
import type { Reply } from "./render.ts";
import { adviceOn, backOff, codeOf, refusesDirectMessages } from "./errors.ts";

const mayPass = (error: unknown): boolean =>
  !(error instanceof DiscordAPIError) ||
  error.status === 401 ||
  codeOf(error) === Code.OpeningDirectMessagesTooFast;

/** Sends the notices for one member as direct messages, at least once. */
export class DirectMessageSender {
  readonly #around: SessionContext;
  readonly #messengers: ReadonlyMap<string, Messenger>;

  constructor(around: SessionContext) {
    const features: readonly ChatFeature[] = around.dispatcher.engine.features;
    this.#around = around;
    this.#messengers = new Map(
      features.flatMap(({ messengers = [] }) => messengers.map((each) => [each.type, each])),
    );
  }

  /** A realm that is new to the bot starts at the end of its outbox. */
  async follow(realm: string): Promise<void> {
    const { store } = this.#around.dispatcher.engine;
    if ((await store.install.get(cursorKey(realm))) !== undefined) return;
    const end = await store.reader(realm).sequence();
    if (end !== undefined) await store.install.swap(cursorKey(realm), undefined, String(end));
  }

  async run(): Promise<void> {
    const { dispatcher, pace, log, signal } = this.#around;
    const servers = serversToVisit(dispatcher.engine, signal);
    let failures = 0;
    while (!signal.aborted) {
      try {
        await servers.round(async (_server, { realm }) => {
          while (!signal.aborted && (await this.#advance(realm)));
        });
        failures = 0;
        await pause(pace.announce, signal);
      } catch (error) {
        log(`Direct messages wait. ${adviceOn(error)}`);
        await pause(backOff(pace.retry, failures++), signal);
      }
    }
  }

  /** Whether more notices may be waiting. */
  async #advance(realm: string): Promise<boolean> {
    const { dispatcher, pace, signal } = this.#around;
    const { store } = dispatcher.engine;
    let cursor = await store.install.get(cursorKey(realm));
    if (cursor === undefined) return this.follow(realm).then(() => false);
    const notices = await store.reader(realm).notices(Number(cursor), NOTICES_AT_ONCE);
    for (const notice of notices) {
      if (signal.aborted) return false;
      const tried = await this.#carry(realm, notice);
      if (!tried && notice !== notices.at(-1)) continue;
      if (!(await store.install.swap(cursorKey(realm), cursor, String(notice.id)))) return true;
      cursor = String(notice.id);
      if (tried) await pause(pace.direct, signal);
    }
    return notices.length === NOTICES_AT_ONCE;
  }

  /** Whether Discord was asked. It throws only when a later try may succeed. */
  async #carry(realm: string, { id, at, recipient, type, data }: StoredNotice): Promise<boolean> {
    const { dispatcher, client } = this.#around;
    const { engine } = dispatcher;
    const messenger = this.#messengers.get(type);
    const user =
      messenger && recipient && (await userOfPlayer(documentsOf(engine, realm), recipient));
    if (!user || at < engine.now() - STALE_AFTER) return false;

    const t = await dispatcher.translator(realm, await localeOf(engine, realm, recipient));
    const reader = { t, content: await engine.content(realm), now: engine.now() };
    const input = JSON.parse(data) as Record<string, unknown>;
    const draw = async (): Promise<Reply | undefined> => {
      const draft = messenger.screen(reader, input, at);
      return draft && dispatcher.announcement(realm, draft, t);
    };
    const reply = await draw().catch((error: unknown) => void engine.onError(error));
    if (!reply) return false;

    const bounce = async (): Promise<void> => {
      if (!messenger.undelivered) return;
      const call = { realm, caller: SYSTEM, player: recipient };
      await engine.call(messenger.undelivered, input, call).catch(engine.onError);
    };
    // Discord's policy forbids contacting people who have not asked for it.
    if (messenger.unsolicited && !(await hasUsedBot(engine, realm, recipient))) {
      await bounce();
      return false;
    }

    const nonce = nonceOf(user, realm, id);
    try {
      await client.users.send(user, { ...reply.post, components: [], nonce, enforceNonce: true });
      engine.port(METER)?.delivery(realm, "discord", true);
    } catch (error) {
      engine.port(METER)?.delivery(realm, "discord", false);
      if (mayPass(error)) throw error;
      if (refusesDirectMessages(error)) await bounce();
      else engine.onError(error);
    }
    return true;
  }
}
