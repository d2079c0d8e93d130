import { pause, repeat, SECOND, SYSTEM, type WorkList } from "../../engine/index.ts";
import { serversToVisit } from "./bindings.ts";
import { adviceOn, backOff } from "./errors.ts";
import { memberOf } from "./interactions.ts";
import { nextLookup, storeLookup } from "./lookups.ts";
import { nameOf, reportOf, type Member } from "./members.ts";
import type { SessionContext } from "./options.ts";

const CHUNK_WAIT = 30 * SECOND;

/**
 * Finds the names and avatars of imported members, who may never use the bot. Servers take turns,
 * with a pause after each request, so that replies never wait behind these for a rate limit.
 */
export class MemberFinder {
  readonly #around: SessionContext;
  readonly #servers: WorkList<{ realm: string }>;
  readonly #failures = new Map<string, number>();
  readonly #retryAt = new Map<string, number>();

  constructor(around: SessionContext) {
    this.#around = around;
    this.#servers = serversToVisit(around.dispatcher.engine, around.signal);
  }

  run(): Promise<void> {
    const { dispatcher, pace, signal } = this.#around;
    const { onError } = dispatcher.engine;
    return repeat({ rest: pace.announce, signal, onError }, () =>
      this.#servers.round((server, { realm }) => this.#visit(realm, server)),
    );
  }

  async #visit(realm: string, server: string): Promise<void> {
    const { client, pace, log, signal } = this.#around;
    if (signal.aborted || !client.guilds.cache.has(server)) return;
    const isDue = (): boolean => performance.now() >= (this.#retryAt.get(server) ?? 0);
    try {
      if (!isDue() || (await this.#advance(realm, server))) this.#servers.again(server, isDue);
    } catch (error) {
      const failures = this.#failures.get(server) ?? 0;
      this.#failures.set(server, failures + 1);
      this.#retryAt.set(server, performance.now() + backOff(pace.retry, failures));
      this.#servers.again(server, isDue);
      log(`The names of imported members of server ${server} wait. ${adviceOn(error)}`);
    }
  }

  /** Whether more may be waiting. */
  async #advance(realm: string, server: string): Promise<boolean> {
    const { dispatcher, signal } = this.#around;
    const lookup = await nextLookup.run(await dispatcher.engine.peek(realm), { server });
    if (!lookup) return false;
    const { stage, users, next } = lookup;
    const members = await (stage === "members"
      ? this.#membersAmong(server, users)
      : this.#accountsOf(users));
    if (signal.aborted) return false;
    const found = members.map((member) => ({
      user: member.id,
      name: nameOf(member),
      report: reportOf(member),
    }));
    await dispatcher.engine.call(storeLookup, { server, found, next }, { realm, caller: SYSTEM });
    this.#failures.delete(server);
    return true;
  }

  /** Asking by id takes no privileged intent. */
  async #membersAmong(server: string, users: string[]): Promise<Member[]> {
    const { client, pace, signal } = this.#around;
    const guild = client.guilds.cache.get(server);
    if (!guild || users.length === 0) return [];
    const found = await guild.members.fetch({ user: users, time: CHUNK_WAIT });
    await pause(pace.direct, signal);
    return found.map((member) => memberOf(member.user, member));
  }

  async #accountsOf(users: string[]): Promise<Member[]> {
    const { dispatcher, pace, signal } = this.#around;
    const found: Member[] = [];
    for (const user of users) {
      if (signal.aborted) break;
      const account = await dispatcher.api.account(user);
      if (account) found.push(account);
      await pause(pace.direct, signal);
    }
    return found;
  }
}
