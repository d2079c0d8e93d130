import { AVATARS } from "../../chat/index.ts";
import { DEFAULT_REALM, MINUTE, pause, SECOND, withLease } from "../../engine/index.ts";
import type { Engine } from "../../engine/index.ts";
import { RestApi } from "./api.ts";
import { avatarFetcher } from "./avatars.ts";
import { Dispatcher } from "./dispatcher.ts";
import { attachmentFetcher, ATTACHMENTS } from "./importing/attachments.ts";
import { PACE, type BotOptions } from "./options.ts";
import { DISCORD_API } from "./port.ts";
import { runSession } from "./session.ts";
import { adviceOn, backOff } from "./errors.ts";

/** A session that lasted this long was a good one, and the back-off starts over. */
const STEADY = 10 * MINUTE;

/** Keeps one session going until the signal aborts, in whichever process holds the lease. */
export async function supervise(
  engine: Engine,
  options: BotOptions,
  signal: AbortSignal,
): Promise<void> {
  const { log } = options;
  const pace = { ...PACE, ...options.pace };
  const api = new RestApi(options);
  engine.provide(DISCORD_API, api);
  engine.provide(AVATARS, avatarFetcher(options.api));
  engine.provide(ATTACHMENTS, attachmentFetcher(options.api));
  const dispatcher = new Dispatcher(engine, api, options.web);
  const t = await dispatcher.translator(DEFAULT_REALM, "en");
  const onWait = (): void =>
    log("Another Guildhall process has the bot. This one takes over when that one stops.");

  let failures = 0;
  while (!signal.aborted) {
    const began = performance.now();
    try {
      await withLease(engine, "discord", { signal, term: pace.lease, onWait }, (held) =>
        runSession({ ...options, dispatcher, pace }, held),
      );
    } catch (error) {
      // The lease is free meanwhile, so a process with a better token or network can take it.
      if (performance.now() - began > STEADY) failures = 0;
      const wait = backOff(pace.retry, failures++);
      const next = t.duration(wait / SECOND);
      log(`${adviceOn(error)} The API and the web app stay up; the next try is in ${next}.`);
      await pause(wait, signal);
    }
  }
}
