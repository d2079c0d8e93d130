import { GatewayDispatchEvents as Gateway, ReactionType, Routes } from "discord.js";
import type { APIMessage, APIUser, GatewayMessageReactionAddDispatchData } from "discord.js";
import type { Screen } from "../../chat/index.ts";
import { pause, SYSTEM } from "../../engine/index.ts";
import { keepMarks, readMarks, type Mark } from "./live-records.ts";
import type { Member } from "./members.ts";
import type { SessionContext } from "./options.ts";
import { pagesOf } from "./paging.ts";
import { adviceOn, backOff, isGone } from "./errors.ts";

const PAGE = 100;

type Offers = Screen["reactions"];
type Happening = Pick<
  GatewayMessageReactionAddDispatchData,
  "message_id" | "user_id" | "emoji" | "burst" | "member"
>;

interface Poll {
  realm: string;
  channel: string;
  message: string;
  offers: Offers;
  /** Its counts and changes happen one at a time, in the order in which they came. */
  queue: Promise<void>;
  failures: number;
}

/** Clients differ on whether an emoji carries its variation selector. */
const bare = (emoji: string | null): string => (emoji ?? "").replaceAll("\ufe0f", "");

/** A reaction that is taken back comes with only an id. */
const reactor = (id: string, user?: APIUser, nick?: string | null): Member => ({
  id,
  names: [nick, user?.global_name, user?.username],
  bot: user?.bot ?? false,
});

/**
 * Turns reactions on live messages into their commands. Only a difference from the reactions that
 * were last seen counts, so a recount never undoes what someone has since done on another surface.
 */
export class Reactions {
  readonly #around: SessionContext;
  readonly #polls = new Map<string, Poll>();

  constructor(around: SessionContext) {
    this.#around = around;
    const { ws } = around.client;
    const recount = ({ message_id }: Pick<Happening, "message_id">): void =>
      this.#enqueue(this.#polls.get(message_id), (poll) => this.#recount(poll));
    // The gateway's own events, since discord.js passes on only those of messages that it holds.
    ws.on(Gateway.MessageReactionAdd, (event: Happening) => this.#hear(event, true));
    ws.on(Gateway.MessageReactionRemove, (event: Happening) => this.#hear(event, false));
    ws.on(Gateway.MessageReactionRemoveAll, recount);
    ws.on(Gateway.MessageReactionRemoveEmoji, recount);
    // After a connection that could not be resumed, Discord repeats nothing that was missed.
    ws.on(Gateway.Ready, () => this.#polls.forEach((_poll, message_id) => recount({ message_id })));
  }

  /** Notes what a message offers now. New offers get the bot's own reaction, and are counted. */
  offer(where: Pick<Poll, "realm" | "channel" | "message">, offers: Offers): void {
    if (offers.length === 0) return this.withdraw(where.message);
    const fresh = { ...where, offers: [], queue: Promise.resolve(), failures: 0 };
    const poll: Poll = this.#polls.get(where.message) ?? fresh;
    const known = poll.offers.map(({ emoji }) => emoji);
    poll.offers = offers;
    this.#polls.set(where.message, poll);
    if (offers.every(({ emoji }) => known.includes(emoji))) return;
    this.#enqueue(poll, () => this.#recount(poll));
  }

  withdraw(message: string): void {
    this.#polls.delete(message);
  }

  #hear({ message_id, user_id: user, emoji, burst, member }: Happening, added: boolean): void {
    const who = reactor(user, member?.user, member?.nick);
    if (who.bot || user === this.#around.client.user?.id || emoji.id) return;
    const mark = { emoji: bare(emoji.name), user, burst: Boolean(burst) };
    this.#enqueue(this.#polls.get(message_id), async (poll) => {
      if (!poll.offers.some((offer) => bare(offer.emoji) === mark.emoji)) return;
      const before = await this.#marksOf(poll);
      const others = before.filter(
        (each) => each.emoji !== mark.emoji || each.user !== user || each.burst !== mark.burst,
      );
      await this.#settle(poll, before, added ? [...others, mark] : others, new Map([[user, who]]));
    });
  }

  #enqueue(poll: Poll | undefined, work: (poll: Poll) => Promise<void>): void {
    if (!poll) return;
    const { pace, log, signal, start } = this.#around;
    poll.queue = poll.queue
      .then(async () => {
        if (signal.aborted || this.#polls.get(poll.message) !== poll) return;
        await work(poll);
        poll.failures = 0;
      })
      .catch((error: unknown) => {
        if (isGone(error)) return this.withdraw(poll.message);
        log(`Reactions in channel ${poll.channel} wait to be counted. ${adviceOn(error)}`);
        const wait = pause(backOff(pace.retry, poll.failures++), signal);
        void wait.then(() => this.#enqueue(poll, () => this.#recount(poll)));
      });
    start(() => poll.queue);
  }

  async #recount(poll: Poll): Promise<void> {
    const { client, log } = this.#around;
    const { channel, message, offers } = poll;
    const posted = (await client.rest.get(Routes.channelMessage(channel, message))) as APIMessage;
    const marks: Mark[] = [];
    const members = new Map<string, Member>();
    const unmarked: string[] = [];
    for (const { emoji } of offers) {
      const tally = posted.reactions?.find(
        (r) => !r.emoji.id && bare(r.emoji.name) === bare(emoji),
      );
      if (!tally?.me) unmarked.push(emoji);
      if (!tally) continue;
      const { normal, burst: bursts } = tally.count_details;
      for (const burst of [false, true]) {
        if ((burst ? bursts : normal - Number(tally.me)) === 0) continue;
        for (const user of await this.#reactors(poll, tally.emoji.name ?? emoji, burst)) {
          if (user.bot) continue;
          marks.push({ emoji: bare(emoji), user: user.id, burst });
          members.set(user.id, reactor(user.id, user));
        }
      }
    }
    await this.#settle(poll, await this.#marksOf(poll), marks, members);

    for (const emoji of unmarked) {
      const route = Routes.channelMessageOwnReaction(channel, message, emoji);
      // Members can still add it themselves.
      await client.rest.put(route).catch((error: unknown) => {
        log(`The reaction ${emoji} was not added in channel ${channel}. ${adviceOn(error)}`);
      });
    }
  }

  async #reactors({ channel, message }: Poll, emoji: string, burst: boolean): Promise<APIUser[]> {
    const route = Routes.channelMessageReaction(channel, message, emoji);
    const type = burst ? ReactionType.Super : ReactionType.Normal;
    const read = (query: URLSearchParams): Promise<APIUser[]> => {
      query.set("type", String(type));
      return this.#around.client.rest.get(route, { query }) as Promise<APIUser[]>;
    };
    const users: APIUser[] = [];
    for await (const page of pagesOf(read, PAGE, ({ id }) => id)) users.push(...page);
    return users;
  }

  #marksOf({ realm, message }: Poll): Promise<Mark[]> {
    return this.#around.dispatcher.engine.call(readMarks, { message }, { realm, caller: SYSTEM });
  }

  /** The commands run before the marks are stored, so a crash between them loses no answer. */
  async #settle(
    { realm, message, offers }: Poll,
    before: Mark[],
    marks: Mark[],
    members: ReadonlyMap<string, Member>,
  ): Promise<void> {
    const { dispatcher } = this.#around;
    for (const { emoji, add, remove } of offers) {
      const usersOf = (some: Mark[]): Set<string> =>
        new Set(some.filter((mark) => mark.emoji === bare(emoji)).map(({ user }) => user));
      const [had, have] = [usersOf(before), usersOf(marks)];
      const movers = [...had, ...have].filter((user) => had.has(user) !== have.has(user));
      await Promise.all(
        movers.map((user) =>
          dispatcher.act(realm, members.get(user) ?? reactor(user), have.has(user) ? add : remove),
        ),
      );
    }
    await dispatcher.engine.call(keepMarks, { message, marks }, { realm, caller: SYSTEM });
  }
}
