// Who is in which voice channel of one server, and how long each has counted as talking.
import { MINUTE } from "../../../engine/index.ts";
import type { Member } from "../members.ts";

/** One member's stay in one channel. */
export interface Stay {
  readonly user: string;
  readonly channel: string;
  /** Neither muted nor deafened, by themselves or by the server. */
  canTalk: boolean;
  isPerson: boolean;
  /** What Discord last said of them, until the realm has been told. */
  news: Member | undefined;
  /** Milliseconds that count, and have not been paid. */
  owed: number;
  /** When the last of those was counted. */
  countedAt: number;
}

export class Calls {
  readonly #stays = new Map<string, Stay>();
  /** Those that have ended, with a whole minute still owed. */
  #ended: Stay[] = [];
  #lookedAt: number | undefined;
  afkChannel: string | null = null;

  get isEmpty(): boolean {
    return this.#stays.size + this.#ended.length === 0;
  }

  /** Every stay that is owed a minute, or has news. */
  due(): Stay[] {
    this.#ended = this.#ended.filter(({ owed }) => owed >= MINUTE);
    return [...this.#ended, ...this.#stays.values()].filter(
      ({ isPerson, owed, news }) => isPerson && (owed >= MINUTE || news),
    );
  }

  /**
   * Counts the time since the last look. Call it before each change. A longer gap than a minute
   * means that the process stood still or the clock jumped, and counts as one.
   */
  advance(now: number): void {
    const passed = Math.max(0, Math.min(now - (this.#lookedAt ?? now), MINUTE));
    this.#lookedAt = now;
    const people = [...this.#stays.values()].filter(({ isPerson }) => isPerson);
    const sizes = new Map<string, number>();
    for (const { channel } of people) sizes.set(channel, (sizes.get(channel) ?? 0) + 1);
    for (const stay of people) {
      const hasCompany = (sizes.get(stay.channel) ?? 0) > 1;
      if (!stay.canTalk || !hasCompany || stay.channel === this.afkChannel) continue;
      stay.owed += passed;
      stay.countedAt = now;
    }
  }

  /** Leaves out the time until the next look, in which nobody can tell who was there. */
  pause(): void {
    this.#lookedAt = undefined;
  }

  /** With no channel, they have left. Someone whom Discord has not described is no person yet. */
  set(user: string, channel: string | null, canTalk: boolean, member: Member | undefined): void {
    const old = this.#stays.get(user);
    if (old && old.channel !== channel) {
      this.#stays.delete(user);
      if (old.owed >= MINUTE) this.#ended.push(old);
    }
    if (channel === null) return;
    const isPerson = member ? !member.bot : (old?.isPerson ?? false);
    const state = { canTalk, isPerson, news: member ?? old?.news };
    const stay = this.#stays.get(user);
    if (stay) Object.assign(stay, state);
    else this.#stays.set(user, { user, channel, ...state, owed: 0, countedAt: 0 });
  }

  /** Ends the stay of everyone else. */
  keepOnly(users: readonly string[]): void {
    for (const user of this.#stays.keys()) {
      if (!users.includes(user)) this.set(user, null, false, undefined);
    }
  }
}
