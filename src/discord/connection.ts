import { Client, Events, GatewayIntentBits, Options, SimpleShardingStrategy } from "discord.js";
import type { BotOptions } from "./options.ts";
import { badToken, closedWith, unreachable } from "./troubles.ts";

/** How often in a row discord.js may dial the gateway before the bot backs off. */
const QUICK_DIALS = 3;

export interface Connection {
  client: Client;
  /** Signs in. What follows arrives as the client's events. */
  open(): void;
  close(): Promise<void>;
}

/** A discord.js client for one session. `onLost` hears why the session cannot go on. */
export function connect(
  { token, api, dotCommands }: BotOptions,
  onLost: (cause: unknown) => void,
): Connection {
  const { Guilds, GuildMessages, MessageContent } = GatewayIntentBits;
  let dials = 0;
  let closed = false;

  const client = new Client({
    intents: dotCommands ? [Guilds, GuildMessages, MessageContent] : [Guilds],
    // discord.js puts this in every message and every edit.
    allowedMentions: { parse: [] },
    failIfNotExists: false,
    makeCache: Options.cacheWithLimits({ ...Options.DefaultMakeCacheSettings, MessageManager: 0 }),
    rest: api === undefined ? {} : { api },
    ws: {
      // Left alone, a shard redials twice a second for ever, even after `destroy` if that came
      // between two dials. Each dial first asks for its session, so it can be held there.
      buildStrategy(manager) {
        const { options } = manager;
        const retrieve = options.retrieveSessionInfo.bind(options);
        options.retrieveSessionInfo = (shard) => {
          if (!closed && ++dials <= QUICK_DIALS) return retrieve(shard);
          onLost(unreachable("its gateway does not answer"));
          return new Promise(() => undefined);
        };
        return new SimpleShardingStrategy(manager);
      },
    },
  });
  // Whatever Discord dispatches shows that the last dial went through.
  client.on(Events.Raw, () => (dials = 0));
  client.on(Events.ShardDisconnect, ({ code }) => onLost(closedWith(code)));

  return {
    client,
    open() {
      // Anything else cannot go in a header, and would look like a fault of the network.
      if (/^[\x20-\x7e]+$/.test(token)) client.login(token).catch(onLost);
      else onLost(badToken());
    },
    close() {
      closed = true;
      return client.destroy();
    },
  };
}
