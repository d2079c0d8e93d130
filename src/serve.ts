import { startDiscord } from "./adapters/cli/discord.ts";
import { CLIENT_ROOT, VERSION, WEB_ROOT } from "./adapters/cli/package.ts";
import { bindingsOf } from "./adapters/discord/index.ts";
import type { Engine } from "./engine/index.ts";
import { DEFAULTS, serve as listen } from "./adapters/http/index.ts";
import type { Server, ServerOptions } from "./adapters/http/index.ts";
import { Peers } from "./adapters/peers/index.ts";
import { startWebhooks } from "./adapters/webhooks/index.ts";

export interface ServeOptions extends Partial<
  Omit<ServerOptions, "webRoot" | "clientRoot" | "version" | "discordServers">
> {
  /** Where the install's other processes reach this one, as `host:port`. Left out, it is found. */
  peerAddress?: string;
  /** A bot's token, which starts the Discord bot. */
  discordToken?: string;
  /** Answers `.name` in Discord too, which needs the Message Content intent. */
  discordDotCommands?: boolean;
  /** Deletes a server's own realm this many days after the server removes the bot. */
  discordDeleteAfterDays?: number;
  /** The base of Discord's API, for a proxy. */
  discordApi?: string;
  /** Hears what the bot tells its operator, a line at a time. Left out, it is printed. */
  log?: (line: string) => void;
}

/**
 * Puts a guildhall on the network, with its own features: the API, the socket, the web app,
 * webhooks and, given a token, the bot. Close the server first, and then the guildhall.
 */
export async function serve(
  { engine }: { engine: Engine },
  options: ServeOptions = {},
): Promise<Server> {
  const { host = DEFAULTS.host, peerAddress } = options;
  const peers = new Peers(engine, { host, peerAddress, version: VERSION });
  engine.store.prepareToServe?.();
  const server = await listen(engine, {
    ...options,
    webRoot: WEB_ROOT,
    clientRoot: CLIENT_ROOT,
    version: VERSION,
    discordServers: () => bindingsOf(engine),
  });
  const jobs = [startWebhooks(engine), startDiscord(engine, options, server.url), peers.start()];
  return {
    url: server.url,
    async close() {
      await server.close();
      for (const job of jobs) await job?.stop();
    },
  };
}
