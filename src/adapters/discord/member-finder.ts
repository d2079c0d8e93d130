import { pause, SECOND, SYSTEM } from "../../engine/index.ts";
import { memberOf } from "./interactions.ts";
import { nextLookup, storeLookup } from "./lookups.ts";
import { nameOf, reportOf, type Member } from "./members.ts";
import type { SessionContext } from "./options.ts";
import { ServerJob } from "./server-job.ts";

const CHUNK_WAIT = 30 * SECOND;

/** Asking by id takes no privileged intent. */
async function membersAmong(
  { client, pace, signal }: SessionContext,
  server: string,
  users: string[],
): Promise<Member[]> {
  const guild = client.guilds.cache.get(server);
  if (!guild || users.length === 0) return [];
  const found = await guild.members.fetch({ user: users, time: CHUNK_WAIT });
  await pause(pace.direct, signal);
  return found.map((member) => memberOf(member.user, member));
}

async function accountsOf(
  { dispatcher, pace, signal }: SessionContext,
  users: string[],
): Promise<Member[]> {
  const found: Member[] = [];
  for (const user of users) {
    if (signal.aborted) break;
    const account = await dispatcher.api.account(user);
    if (account) found.push(account);
    await pause(pace.direct, signal);
  }
  return found;
}

async function findSome(around: SessionContext, server: string, realm: string): Promise<boolean> {
  const { dispatcher, client, signal } = around;
  if (!client.guilds.cache.has(server)) return false;
  const lookup = await nextLookup.run(await dispatcher.engine.peek(realm), { server });
  if (!lookup) return false;
  const { stage, users, next } = lookup;
  const members = await (stage === "members"
    ? membersAmong(around, server, users)
    : accountsOf(around, users));
  if (signal.aborted) return false;
  const found = members.map((member) => ({
    user: member.id,
    name: nameOf(member),
    report: reportOf(member),
  }));
  await dispatcher.engine.call(storeLookup, { server, found, next }, { realm, caller: SYSTEM });
  return true;
}

/**
 * Finds the names and avatars of imported members, who may never use the bot. Servers take turns,
 * with a pause after each request, so that replies never wait behind these for a rate limit.
 */
export const memberFinder = (around: SessionContext): ServerJob =>
  new ServerJob(around, {
    step: (server, realm) => findSome(around, server, realm),
    failure: (server) => `The names of imported members of server ${server} wait.`,
    atOnce: 1,
    rest: around.pace.announce,
  });
