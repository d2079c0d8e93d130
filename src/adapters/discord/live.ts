import { createHash } from "node:crypto";
import { TOPIC_CHANGED } from "../../chat/index.ts";
import { MINUTE, pause, SYSTEM, type Notice } from "../../engine/index.ts";
import { replacing, sendAsAllowed } from "./delivery.ts";
import {
  hasLiveRecords,
  keepLiveRecord,
  listLiveRecords,
  type LiveRecord,
} from "./live-records.ts";
import type { SessionContext } from "./options.ts";
import { Reactions } from "./reactions.ts";
import type { Post, Reply } from "./render.ts";
import { adviceOn, backOff, isGone, ExplainedError } from "./errors.ts";

/** With the back-off, this many failures in a row take about an hour. */
const TRIES = 12;
/** Just under an interaction token's life. Refused requests count toward a ban by Discord. */
const PRIVATE_LIFE = 14.5 * MINUTE;

/** A message of the bot's. */
export interface Posted {
  id: string;
  channel: string;
  /** Set for a private one, which only its interaction can edit, and only for 15 minutes. */
  editPrivately?: (post: Post) => Promise<unknown>;
}

interface Watched extends Pick<Posted, "editPrivately"> {
  realm: string;
  record: LiveRecord;
  /** Of what the message shows, if that is known. */
  digest?: string;
  /** When it can no longer be edited. */
  until: number;
  failures: number;
}

function digestOf({ embeds, components, files }: Post): string {
  const hash = createHash("sha256").update(JSON.stringify([embeds, components]));
  for (const { attachment } of files) hash.update(attachment as Buffer);
  return hash.digest("base64");
}

/** Keeps the messages that show a live screen up to date. */
export class LiveMessages {
  readonly #around: SessionContext;
  readonly #reactions: Reactions;
  readonly #watched = new Map<string, Watched>();
  readonly #realms = new Map<string, Promise<void>>();
  /** The ids of the stale messages that share a rate limit, the longest waiting first. */
  readonly #lanes = new Map<string, Set<string>>();

  constructor(around: SessionContext) {
    this.#around = around;
    this.#reactions = new Reactions(around);
  }

  /**
   * Resumes updating a realm's stored messages, which may have gone stale while the bot was
   * offline.
   */
  async resume(realm: string): Promise<void> {
    const reader = this.#around.dispatcher.engine.store.reader(realm);
    if (await hasLiveRecords(reader)) await this.#follow(realm);
  }

  #follow(realm: string): Promise<void> {
    let following = this.#realms.get(realm);
    if (!following) {
      this.#realms.set(realm, (following = this.#load(realm)));
      following.catch(() => this.#realms.delete(realm));
    }
    return following;
  }

  topicOf(message: string): string | undefined {
    return this.#watched.get(message)?.record.topic;
  }

  isShownIn(channel: string, { live }: Reply): boolean {
    return [...this.#watched.values()].some(
      ({ record, editPrivately }) =>
        !editPrivately && record.channel === channel && record.topic === live?.topic,
    );
  }

  /** Notes that a message now shows a reply, which may or may not be live. */
  async shows(posted: Posted, reply: Reply): Promise<void> {
    if (reply.live) return this.watch(posted, reply.live, digestOf(reply.post));
    const watched = this.#watched.get(posted.id);
    if (watched) await this.#forget(watched);
  }

  async watch(posted: Posted, live: NonNullable<Reply["live"]>, digest?: string): Promise<void> {
    const { id: message, channel, editPrivately } = posted;
    const { realm, topic, command, player } = live;
    await this.#follow(realm);
    const record = { message, channel, topic, command, player };
    const until = editPrivately ? this.#around.dispatcher.engine.now() + PRIVATE_LIFE : Infinity;
    const watched = { realm, record, digest, editPrivately, until, failures: 0 };
    this.#watched.set(message, watched);
    // The topic may have changed since the screen was drawn.
    await this.#store(watched, record).finally(() => this.refresh(message));
  }

  /** Has a message drawn again in its turn. Asking twice before then costs one edit. */
  refresh(message: string): void {
    const watched = this.#watched.get(message);
    if (!watched) return;
    const name = watched.editPrivately ? message : watched.record.channel;
    if (this.#lanes.get(name)?.add(message)) return;
    const lane = new Set([message]);
    this.#lanes.set(name, lane);
    this.#around.start(() => this.#drain(name, lane));
  }

  async #load(realm: string): Promise<void> {
    const { dispatcher, signal } = this.#around;
    const stop = await dispatcher.engine.listen(realm, (notice) => this.#hear(realm, notice));
    if (signal.aborted) return stop();
    signal.addEventListener("abort", stop);
    for (const record of await dispatcher.engine.call(
      listLiveRecords,
      {},
      { realm, caller: SYSTEM },
    )) {
      this.#watched.set(record.message, { realm, record, until: Infinity, failures: 0 });
      this.refresh(record.message);
    }
  }

  #hear(from: string, { type, data }: Notice): void {
    if (type !== TOPIC_CHANGED) return;
    const { topic } = data as { topic: string };
    for (const { realm, record } of this.#watched.values()) {
      if (realm === from && record.topic === topic) this.refresh(record.message);
    }
  }

  async #drain(name: string, lane: Set<string>): Promise<void> {
    const { dispatcher, pace, log, signal } = this.#around;
    // A set's iterator also visits what is added on the way.
    for (const message of lane) {
      if (signal.aborted) break;
      lane.delete(message);
      const watched = this.#watched.get(message);
      if (!watched) continue;
      try {
        if (await this.#redraw(watched)) await pause(pace.live, signal);
        watched.failures = 0;
      } catch (error) {
        if (isGone(error) || watched.failures === TRIES) {
          await this.#forget(watched).catch(dispatcher.engine.onError);
          continue;
        }
        log(`A live message in channel ${watched.record.channel} is stale. ${adviceOn(error)}`);
        // The retry waits outside the queue, so that other messages are not held up.
        const wait = backOff(pace.retry, watched.failures++);
        void pause(wait, signal).then(() => this.refresh(message));
      }
    }
    this.#lanes.delete(name);
  }

  /** Returns whether it edited the message. */
  async #redraw(watched: Watched): Promise<boolean> {
    const { dispatcher, client } = this.#around;
    const { realm, record, editPrivately } = watched;
    const reply = await dispatcher
      .redraw(realm, record, editPrivately !== undefined)
      .catch((error: unknown) => {
        dispatcher.engine.onError(error);
        throw new ExplainedError("Its screen could not be drawn; the log has the cause.");
      });
    // A press has put something else there meanwhile.
    if (this.#watched.get(record.message) !== watched) return false;
    if (dispatcher.engine.now() > watched.until) return this.#forget(watched).then(() => false);
    const showable = !reply.refusal && (editPrivately !== undefined || !reply.private);
    const digest = digestOf(reply.post);
    const edits = showable && digest !== watched.digest;
    if (edits && editPrivately) await editPrivately(reply.post);
    else if (edits) {
      const channel = await client.channels.fetch(record.channel);
      if (channel?.isTextBased())
        await sendAsAllowed(reply.post, (post) =>
          channel.messages.edit(record.message, replacing(post)),
        );
    }
    watched.digest = digest;

    if (!showable || !reply.live) return this.#forget(watched).then(() => edits);
    if (!editPrivately) this.#reactions.offer({ realm, ...record }, reply.live.reactions);
    if (reply.live.topic !== record.topic || reply.live.command !== record.command) {
      watched.record = { ...record, topic: reply.live.topic, command: reply.live.command };
      this.refresh(record.message);
      await this.#store(watched, watched.record);
    }
    return edits;
  }

  async #forget(watched: Watched): Promise<void> {
    if (this.#watched.get(watched.record.message) !== watched) return;
    this.#watched.delete(watched.record.message);
    this.#reactions.withdraw(watched.record.message);
    await this.#store(watched, undefined);
  }

  async #store(watched: Watched, record: LiveRecord | undefined): Promise<void> {
    if (watched.editPrivately) return;
    const input = { message: watched.record.message, record };
    const { engine } = this.#around.dispatcher;
    await engine.call(keepLiveRecord, input, { realm: watched.realm, caller: SYSTEM });
  }
}
