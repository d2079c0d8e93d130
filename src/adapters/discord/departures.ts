// Deletes the realm of a server that removed the bot, after the time that the operator chose.
import { z } from "zod";
import { DAY, repeat } from "../../engine/index.ts";
import { ownRealmOf } from "./bindings.ts";
import type { Retention, SessionContext } from "./options.ts";
import { presenceKey } from "./records.ts";
import { adviceOn } from "./errors.ts";

const Presence = z.object({
  /** Under another application's token every server seems gone, so only this bot's absence counts. */
  bot: z.string(),
  absence: z.object({ length: z.number(), checkedAt: z.number() }).optional(),
});
type Presence = z.output<typeof Presence>;

/** One check adds a day at most, so that a clock that jumps ahead deletes nothing early. */
function lengthen({ bot, absence }: Presence, now: number): Required<Presence> {
  const passed = absence ? Math.min(Math.max(now - absence.checkedAt, 0), DAY) : 0;
  return { bot, absence: { length: (absence?.length ?? 0) + passed, checkedAt: now } };
}

async function checkServers(
  { dispatcher, log }: SessionContext,
  retention: Retention,
): Promise<void> {
  const { engine, api, servers } = dispatcher;
  const { install } = engine.store;
  const { id: bot } = await api.user();
  const bindings = await servers.all();
  const joined = new Set((await api.servers()).map(({ id }) => id));
  const records = await install.withPrefix(presenceKey(""));
  const presences = new Map(records.map(({ key, value }) => [key, value]));

  for (const [server, { realm }] of bindings) {
    const key = presenceKey(server);
    const stored = presences.get(key);
    if (joined.has(server)) {
      const present = JSON.stringify({ bot });
      if (stored !== present) await install.swap(key, stored, present);
      continue;
    }
    const before = stored === undefined ? undefined : Presence.parse(JSON.parse(stored));
    const sharers = [...bindings.values()].filter((binding) => binding.realm === realm);
    if (before?.bot !== bot || realm !== ownRealmOf(server) || sharers.length > 1) continue;

    const after = lengthen(before, engine.now());
    await install.swap(key, stored, JSON.stringify(after));
    if (!before.absence) {
      log(
        `Server ${server} removed the bot. Unless the bot is invited back, the realm ${realm} is deleted in ${retention.days} days.`,
      );
    }
    if (after.absence.length < retention.days * DAY || (await api.survey(server))) continue;
    await retention.deleteRealm(realm);
    log(`The realm ${realm} was deleted, since its server removed the bot.`);
  }
}

export function watchDepartures(around: SessionContext, retention: Retention): Promise<void> {
  const { pace, signal, log } = around;
  const onError = (error: unknown): void =>
    log(`The check for servers that removed the bot did not finish. ${adviceOn(error)}`);
  return repeat({ rest: pace.departures, signal, onError }, () => checkServers(around, retention));
}
