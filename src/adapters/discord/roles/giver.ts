import { DiscordAPIError, RESTJSONErrorCodes as Code } from "discord.js";
import { documentsOf, userOfPlayer } from "../../../chat/index.ts";
import { pause, repeat, SYSTEM, type ReplyOf, type WorkList } from "../../../engine/index.ts";
import { serversToVisit } from "../bindings.ts";
import type { SessionContext } from "../options.ts";
import type { Survey } from "../port.ts";
import { adviceOn, backOff, codeOf } from "../errors.ts";
import { beginGiving, listWaiting, settleGrant } from "./outcomes.ts";
import { settleRemoval } from "./removal.ts";
import { queueOf, type Cause } from "./state.ts";

/** A sale waits behind this many roles at most, and one look at the server serves them all. */
const BATCH = 10;

const CAUSES = new Map<unknown, Cause>([
  [Code.UnknownMember, "member_gone"],
  [Code.UnknownRole, "role_gone"],
  [Code.UnknownGuild, "bot_gone"],
  [Code.MissingAccess, "bot_gone"],
  [Code.MissingPermissions, "no_permission"],
  [Code.TwoFactorAuthenticationIsRequired, "two_factor"],
]);

type Waiting = ReplyOf<typeof listWaiting>[number];

/** Gives and takes the roles that wait in each server's queue. */
export class RoleGiver {
  readonly #around: SessionContext;
  readonly #servers: WorkList<{ realm: string }>;
  /** Each server is served on its own, so that one's rate limit or outage holds up no other. */
  readonly #busy = new Set<string>();
  readonly #failures = new Map<string, number>();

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
    const { dispatcher, signal, start } = this.#around;
    if (signal.aborted) return;
    if (this.#busy.has(server)) return this.#servers.again(server, () => !this.#busy.has(server));
    const reader = dispatcher.engine.store.reader(realm);
    if ((await reader.list(queueOf(server), undefined, 1)).length === 0) return;
    this.#busy.add(server);
    start(() => this.#serve(realm, server).finally(() => this.#busy.delete(server)));
  }

  async #serve(realm: string, server: string): Promise<void> {
    const { pace, log, signal } = this.#around;
    try {
      while (!signal.aborted && (await this.#advance(realm, server)));
      this.#failures.delete(server);
    } catch (error) {
      const failures = this.#failures.get(server) ?? 0;
      this.#failures.set(server, failures + 1);
      log(`Role rewards in server ${server} wait. ${adviceOn(error)}`);
      await pause(backOff(pace.retry, failures), signal);
      this.#servers.again(server);
    }
  }

  /** Whether more may be waiting. */
  async #advance(realm: string, server: string): Promise<boolean> {
    const { dispatcher, signal } = this.#around;
    const { engine, api } = dispatcher;
    const call = { realm, caller: SYSTEM };
    const batch = await engine.call(listWaiting, { server, limit: BATCH }, call);
    if (batch.length === 0) return false;
    const survey = await api.survey(server);
    for (const grant of batch) {
      if (signal.aborted) break;
      const { role, order, player } = grant;
      if (grant.removing) {
        const cause = await this.#take(realm, grant, survey);
        await engine.call(settleRemoval, { role, member: player, order, cause }, call);
      } else {
        const cause = await this.#give(realm, grant, survey);
        await engine.call(settleGrant, { role, order, cause }, { ...call, player });
      }
    }
    return batch.length === BATCH;
  }

  /** Why it was not given, if it was not. It throws only when a later try may succeed. */
  async #give(realm: string, grant: Waiting, survey?: Survey): Promise<Cause | undefined> {
    const { engine, api } = this.#around.dispatcher;
    const { server, role, order, player } = grant;
    const user = await userOfPlayer(documentsOf(engine, realm), player);
    if (!survey) return "bot_gone";
    const member = user && (await api.member(server, user));
    if (!user || !member) return "member_gone";
    if (member.roles.includes(role)) return "already_held";
    if (!grant.offered) return "withdrawn";
    // The role may have been changed since it was offered, and refusals count toward a ban.
    const found = survey.roles.find(({ id }) => id === role);
    if (!found) return "role_gone";
    if (found.obstacle) return found.obstacle;

    const call = { realm, caller: SYSTEM, player };
    if (!(await engine.call(beginGiving, { role, order }, call)).result) return "withdrawn";
    return this.#causeOf(api.giveRole(server, user, role, grant.price ? "Bought" : "Earned"));
  }

  /** Like `#give`. A role that has gained powers since it was given is taken all the same. */
  async #take(
    realm: string,
    { server, role, player, until }: Waiting,
    survey?: Survey,
  ): Promise<Cause | undefined> {
    const { engine, api } = this.#around.dispatcher;
    const user = await userOfPlayer(documentsOf(engine, realm), player);
    if (!survey) return "bot_gone";
    if (!user) return "member_gone";
    const found = survey.roles.find(({ id }) => id === role);
    if (!found) return "role_gone";
    if (found.obstacle && found.obstacle !== "dangerous") return found.obstacle;
    return this.#causeOf(api.takeRole(server, user, role, until ? "Time is up" : "Level changed"));
  }

  async #causeOf(request: Promise<void>): Promise<Cause | undefined> {
    try {
      await request;
      return undefined;
    } catch (error) {
      if (!(error instanceof DiscordAPIError) || error.status === 401) throw error;
      const cause = CAUSES.get(codeOf(error));
      if (!cause) this.#around.dispatcher.engine.onError(error);
      return cause ?? "rejected";
    }
  }
}
