import type { Announcer, ChatFeature } from "../../chat/index.ts";
import { METER, repeat, type StoredNotice, type WorkList } from "../../engine/index.ts";
import { bindingOf, serversToVisit, type Binding } from "./bindings.ts";
import { nonceOf, NOTICES_AT_ONCE, STALE_AFTER } from "./notices.ts";
import { sendAsAllowed } from "./delivery.ts";
import type { SessionContext } from "./options.ts";
import type { Post } from "./render.ts";
import { choicesOf } from "./staff/choices.ts";
import { adviceOn, backOff, isUnsendable, ExplainedError } from "./errors.ts";

interface Burst {
  announcer: Announcer;
  notices: [StoredNotice, ...StoredNotice[]];
}

/** Sends each realm's stored notices to the announcement channels of its servers. */
export class AnnouncementSender {
  readonly #around: SessionContext;
  readonly #announcers: ReadonlyMap<string, Announcer>;
  readonly #servers: WorkList<{ realm: string }>;
  /** The servers whose last message failed. A new channel gets a fresh start. */
  readonly #failing = new Map<string, { channel: string; failures: number; until: number }>();

  constructor(around: SessionContext) {
    const features: readonly ChatFeature[] = around.dispatcher.engine.features;
    this.#around = around;
    this.#servers = serversToVisit(around.dispatcher.engine, around.signal);
    this.#announcers = new Map(
      features.flatMap(({ announcers = [] }) => announcers.map((each) => [each.type, each])),
    );
  }

  run(): Promise<void> {
    const { dispatcher, pace, signal } = this.#around;
    const { onError } = dispatcher.engine;
    return repeat({ rest: pace.announce, signal, onError }, () =>
      this.#servers.round((server) => this.#visit(server)),
    );
  }

  /** One message at most in a round, which keeps a busy realm from flooding its channel. */
  async #visit(server: string): Promise<void> {
    const { dispatcher, client, signal } = this.#around;
    const { engine } = dispatcher;
    const isJoined = (): boolean => client.guilds.cache.has(server);
    if (!isJoined()) return this.#servers.again(server, isJoined);
    const binding = signal.aborted ? undefined : await bindingOf(engine, server);
    const { announce } = binding ? await choicesOf(await engine.peek(binding.realm), server) : {};
    if (!binding || !announce) return;
    if (this.#failing.get(server)?.channel !== announce.channel) this.#failing.delete(server);
    const hasRested = (): boolean => (this.#failing.get(server)?.until ?? 0) <= performance.now();
    if (!hasRested() || (await this.#advance(server, announce, binding))) {
      this.#servers.again(server, hasRested);
    }
  }

  /** Whether more may be waiting. */
  async #advance(
    server: string,
    { channel, since }: { channel: string; since: number },
    binding: Binding,
  ): Promise<boolean> {
    const { engine, servers } = this.#around.dispatcher;
    const { realm } = binding;
    const { after, through = Infinity } = since > binding.after ? { after: since } : binding;
    const page = await engine.store.reader(realm).notices(after, NOTICES_AT_ONCE);
    const rows = page.filter(({ id }) => id <= through);
    const burst = this.#firstBurst(rows);
    const last = (burst?.notices ?? rows).at(-1)?.id;
    if (last === undefined) return false;

    let current = binding;
    const post =
      burst &&
      (await this.#postOf(realm, burst).catch((error: unknown) => void engine.onError(error)));
    if (post) {
      // A retry must hold the same notices, or Discord would drop the newer ones with the repeated
      // nonce.
      current = { ...binding, after, through: last };
      if (!(await servers.replace(server, binding, current))) return true;
      const nonce = nonceOf(channel, realm, last);
      const sent = await this.#send(server, channel, post, nonce);
      engine.port(METER)?.delivery(realm, "discord", sent);
      if (!sent) return true;
    }
    await servers.replace(server, current, { ...binding, after: last, through: undefined });
    return true;
  }

  #firstBurst(rows: StoredNotice[]): Burst | undefined {
    const oldest = this.#around.dispatcher.engine.now() - STALE_AFTER;
    const [first, ...later] = rows.filter(
      ({ recipient, type, at }) => recipient === null && at >= oldest && this.#announcers.has(type),
    );
    const announcer = first && this.#announcers.get(first.type);
    if (!first || !announcer) return undefined;
    const end = announcer.merges ? later.findIndex(({ type }) => type !== first.type) : 0;
    return { announcer, notices: [first, ...(end < 0 ? later : later.slice(0, end))] };
  }

  async #postOf(realm: string, { announcer, notices }: Burst): Promise<Post | undefined> {
    const { dispatcher } = this.#around;
    const { engine } = dispatcher;
    const draft = announcer.screen(
      {
        t: await dispatcher.translator(realm),
        content: await engine.content(realm),
        now: engine.now(),
      },
      notices.map(({ data }) => JSON.parse(data) as unknown) as [unknown, ...unknown[]],
    );
    return draft && (await dispatcher.announcement(realm, draft)).post;
  }

  /** False when it is to be tried again. */
  async #send(server: string, channel: string, post: Post, nonce: string): Promise<boolean> {
    const { dispatcher, client, pace, log } = this.#around;
    try {
      const target = await client.channels.fetch(channel);
      if (!target?.isSendable())
        throw new ExplainedError("Type /server announce in a text channel.");
      await sendAsAllowed<unknown>(post, (allowed) =>
        target.send({ ...allowed, nonce, enforceNonce: true }),
      );
    } catch (error) {
      // A message that Discord will never take must not hold up those behind it.
      if (isUnsendable(error)) {
        dispatcher.engine.onError(error);
        return true;
      }
      const failures = this.#failing.get(server)?.failures ?? 0;
      const until = performance.now() + backOff(pace.retry, failures);
      this.#failing.set(server, { channel, failures: failures + 1, until });
      log(`An announcement for channel ${channel} of server ${server} waits. ${adviceOn(error)}`);
      return false;
    }
    this.#failing.delete(server);
    return true;
  }
}
