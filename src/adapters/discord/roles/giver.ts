import { DiscordAPIError, RESTJSONErrorCodes as Code } from "discord.js";
import { documentsOf, userOfPlayer } from "../../../chat/index.ts";
import { SYSTEM, type ReplyOf } from "../../../engine/index.ts";
import type { Dispatcher } from "../dispatcher.ts";
import type { SessionContext } from "../options.ts";
import type { Survey } from "../port.ts";
import { codeOf } from "../errors.ts";
import { ServerJob } from "../server-job.ts";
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

async function causeOf({ engine }: Dispatcher, request: Promise<void>): Promise<Cause | undefined> {
  try {
    await request;
    return undefined;
  } catch (error) {
    if (!(error instanceof DiscordAPIError) || error.status === 401) throw error;
    const cause = CAUSES.get(codeOf(error));
    if (!cause) engine.onError(error);
    return cause ?? "rejected";
  }
}

/** Why it was not given, if it was not. It throws only when a later try may succeed. */
async function give(
  dispatcher: Dispatcher,
  realm: string,
  grant: Waiting,
  survey?: Survey,
): Promise<Cause | undefined> {
  const { engine, api } = dispatcher;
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
  return causeOf(dispatcher, api.giveRole(server, user, role, grant.price ? "Bought" : "Earned"));
}

/** Like `give`. A role that has gained powers since it was given is taken all the same. */
async function take(
  dispatcher: Dispatcher,
  realm: string,
  { server, role, player, until }: Waiting,
  survey?: Survey,
): Promise<Cause | undefined> {
  const { engine, api } = dispatcher;
  const user = await userOfPlayer(documentsOf(engine, realm), player);
  if (!survey) return "bot_gone";
  if (!user) return "member_gone";
  const found = survey.roles.find(({ id }) => id === role);
  if (!found) return "role_gone";
  if (found.obstacle && found.obstacle !== "dangerous") return found.obstacle;
  return causeOf(
    dispatcher,
    api.takeRole(server, user, role, until ? "Time is up" : "Level changed"),
  );
}

async function serveBatch(
  { dispatcher, signal }: SessionContext,
  server: string,
  realm: string,
): Promise<boolean> {
  const { engine, api } = dispatcher;
  // This opens no realm, as the query below would.
  if ((await engine.store.reader(realm).list(queueOf(server), undefined, 1)).length === 0)
    return false;
  const call = { realm, caller: SYSTEM };
  const batch = await engine.call(listWaiting, { server, limit: BATCH }, call);
  if (batch.length === 0) return false;
  const survey = await api.survey(server);
  for (const grant of batch) {
    if (signal.aborted) break;
    const { role, order, player } = grant;
    if (grant.removing) {
      const cause = await take(dispatcher, realm, grant, survey);
      await engine.call(settleRemoval, { role, member: player, order, cause }, call);
    } else {
      const cause = await give(dispatcher, realm, grant, survey);
      await engine.call(settleGrant, { role, order, cause }, { ...call, player });
    }
  }
  return batch.length === BATCH;
}

/** Gives and takes the roles that wait in each server's queue. */
export const roleGiver = (around: SessionContext): ServerJob =>
  new ServerJob(around, {
    step: (server, realm) => serveBatch(around, server, realm),
    failure: (server) => `Role rewards in server ${server} wait.`,
    // Each server has its own rate limit, and Discord takes 50 requests a second in all.
    atOnce: 25,
    rest: around.pace.announce,
  });
