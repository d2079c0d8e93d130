import { DiscordAPIError } from "discord.js";
import {
  activityIn,
  LEVEL_REACHED,
  levelUpScreen,
  type LevelUp,
} from "../../../community/activity/index.ts";
import { HOUR, type StoredNotice } from "../../../engine/index.ts";
import { adviceOn, mayPost } from "../errors.ts";
import { nonceOf, NOTICES_AT_ONCE } from "../notices.ts";
import type { SessionContext } from "../options.ts";
import { levelUpCursorKey } from "../records.ts";
import { ServerJob } from "../server-job.ts";

const IN_ONE_MESSAGE = 10;
const IN_ONE_STEP = 50;
/** By then the conversation has moved on. */
const STALE_AFTER = HOUR;

type Stored = LevelUp & { id: number };

/** It throws only when a later try may succeed. */
async function post(
  { client, dispatcher, log }: SessionContext,
  { server, realm, channel: id }: { server: string; realm: string; channel: string },
  levelUps: Stored[],
): Promise<void> {
  const channel = client.guilds.cache.get(server)?.channels.cache.get(id);
  if (!channel?.isSendable()) return;
  // Requests that are refused count toward a ban by Discord.
  if (!mayPost(channel.permissionsFor(channel.client.user), channel.isThread())) return;

  const audience = {
    t: await dispatcher.translator(realm),
    content: await dispatcher.engine.content(realm),
  };
  for (let from = 0; from < levelUps.length; from += IN_ONE_MESSAGE) {
    const some = levelUps.slice(from, from + IN_ONE_MESSAGE);
    const reply = await dispatcher.announcement(realm, levelUpScreen(audience, some));
    const nonce = nonceOf(id, realm, some.at(-1)?.id ?? 0);
    await channel.send({ ...reply.post, nonce, enforceNonce: true }).catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError)) throw error;
      log(`A level-up for channel ${id} was not posted. ${adviceOn(error)}`);
    });
  }
}

const levelUpsAmong = (notices: StoredNotice[], oldest: number): Stored[] =>
  notices
    .filter(({ type, at }) => type === LEVEL_REACHED && at >= oldest)
    .slice(0, IN_ONE_STEP)
    .map(({ id, data }) => ({ ...(JSON.parse(data) as LevelUp), id }));

async function postSome(around: SessionContext, server: string, realm: string): Promise<boolean> {
  const { client, dispatcher, signal } = around;
  const { engine } = dispatcher;
  const { install } = engine.store;
  const { chat, voice } = activityIn(await engine.contents.stored(realm)) ?? {};
  if (!(chat?.on || voice?.on) || !client.guilds.cache.has(server)) return false;

  const key = levelUpCursorKey(realm, server);
  while (!signal.aborted) {
    const cursor = await install.get(key);
    const notices = await engine.store.reader(realm).notices(Number(cursor ?? 0), NOTICES_AT_ONCE);
    const levelUps = levelUpsAmong(notices, engine.now() - STALE_AFTER);
    const last = (levelUps.length === IN_ONE_STEP ? levelUps : notices).at(-1);
    if (!last) break;
    const channels = new Set(levelUps.flatMap(({ channel }) => channel ?? []));
    await Promise.all(
      [...channels].map((channel) =>
        post(
          around,
          { server, realm, channel },
          levelUps.filter((each) => each.channel === channel),
        ),
      ),
    );
    await install.swap(key, cursor, String(last.id));
    if (last === notices.at(-1) && notices.length < NOTICES_AT_ONCE) break;
  }
  return false;
}

/** Posts the level-ups in a realm's outbox, at least once. Those of one round share a message. */
export const levelUpSender = (around: SessionContext): ServerJob =>
  new ServerJob(around, {
    step: (server, realm) => postSome(around, server, realm),
    failure: (server) => `Level-ups in server ${server} wait.`,
    atOnce: 25,
    rest: around.pace.announce,
  });
