import { Constants, GatewayDispatchEvents as Gateway } from "discord.js";
import type { APIInteraction, APIThreadChannel, Client } from "discord.js";
import { LRUCache } from "lru-cache";

/**
 * Tells which channel holds the thread of a recent interaction. Each interaction says so, but
 * discord.js drops that, and knows no private thread that the bot was not added to.
 */
export function followThreads(client: Client): (channel: string) => string | null {
  const parents = new LRUCache<string, string>({ max: 1000 });
  client.ws.on(Gateway.InteractionCreate, ({ channel }: APIInteraction) => {
    const isThread = Constants.ThreadChannelTypes.some((type) => type === channel?.type);
    const thread = channel as APIThreadChannel;
    if (isThread && thread.parent_id) parents.set(thread.id, thread.parent_id);
  });
  return (channel) => parents.get(channel) ?? null;
}
