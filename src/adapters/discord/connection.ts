import { Client, Events, GatewayIntentBits, Options, SimpleShardingStrategy } from "discord.js";
import type { BotOptions } from "./options.ts";
import { badToken, closedWith, isWellFormed, unreachable } from "./errors.ts";

/** How often in a row the gateway may fail before the bot backs off. */
const QUICK_DIALS = 4;

/** Every event brings its member along. Left alone, discord.js keeps each one for good. */
const recentOnly = {
  maxSize: 200,
  keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
};

export interface Connection {
  client: Client;
  /** Signs in. What follows arrives as the client's events. */
  open(): void;
  close(): Promise<void>;
}

/**
 * A discord.js client for one session. `joins` asks to hear of new members, which takes the Server
 * Members intent. `onLost` hears why the session cannot go on.
 */
export function connect(
  { token, api, dotCommands, joins }: BotOptions & { joins: boolean },
  onLost: (cause: unknown) => void,
): Connection {
  const { Guilds, GuildMessageReactions, GuildMessages, MessageContent } = GatewayIntentBits;
  let failures = 0;
  let closed = false;

  const client = new Client({
    intents: [
      Guilds,
      GuildMessageReactions,
      // Neither is privileged, and asking for them now lets a realm switch activity on at any time.
      GuildMessages,
      GatewayIntentBits.GuildVoiceStates,
      ...(joins ? [GatewayIntentBits.GuildMembers] : []),
      ...(dotCommands ? [MessageContent] : []),
    ],
    // discord.js puts this in every message and every edit.
    allowedMentions: { parse: [] },
    failIfNotExists: false,
    makeCache: Options.cacheWithLimits({
      ...Options.DefaultMakeCacheSettings,
      MessageManager: 0,
      GuildMemberManager: recentOnly,
      UserManager: recentOnly,
    }),
    rest: api === undefined ? {} : { api },
    ws: {
      // A shard that is destroyed between two dials goes on dialling, and could come back beside
      // the next session. Each dial first asks for its session, so it can be held there for good.
      buildStrategy(manager) {
        const { options } = manager;
        const retrieve = options.retrieveSessionInfo.bind(options);
        options.retrieveSessionInfo = (shard) =>
          closed ? new Promise(() => undefined) : retrieve(shard);
        return new SimpleShardingStrategy(manager);
      },
    },
  });

  // Left alone, discord.js redials twice a second for ever, and says nothing.
  function countFailure(): void {
    if (++failures >= QUICK_DIALS) onLost(unreachable("its gateway does not answer"));
  }
  client.on(Events.ShardReconnecting, countFailure).on(Events.ShardError, countFailure);
  client.on(Events.Raw, () => (failures = 0));
  client.on(Events.ShardDisconnect, ({ code }) => onLost(closedWith(code)));

  return {
    client,
    open() {
      if (isWellFormed(token)) client.login(token).catch(onLost);
      else onLost(badToken());
    },
    close() {
      closed = true;
      return client.destroy();
    },
  };
}
