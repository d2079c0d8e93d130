import type { Engine } from "../../engine/index.ts";
import type { Bot, BotOptions } from "./options.ts";

export { bindingsOf } from "./bindings.ts";
export { discord } from "./feature.ts";
export type { Bot, BotOptions, WebApp } from "./options.ts";
export { isSnowflake } from "./members.ts";
export { forgetRealm } from "./records.ts";
export { Servers } from "./servers.ts";

/**
 * Runs the bot until it is stopped. This returns at once and never throws: discord.js is loaded in
 * the background, and whatever goes wrong is explained through `log`.
 */
export function startBot(engine: Engine, options: BotOptions): Bot {
  const stopping = new AbortController();
  const running = import("./supervisor.ts")
    .then(({ supervise }) => supervise(engine, options, stopping.signal))
    .catch(engine.onError);
  return {
    stop() {
      stopping.abort();
      return running;
    },
  };
}
