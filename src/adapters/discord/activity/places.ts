import type { Client } from "discord.js";
import { LRUCache } from "lru-cache";
import { MINUTE } from "../../../engine/index.ts";

/** Asking again for every message would count toward a ban by Discord. */
const unanswered = new LRUCache<string, true>({ max: 1000, ttl: MINUTE });

/** A channel and those that hold it, from the inside out: a thread, its channel, its category. */
export async function channelsAround(client: Client, id: string): Promise<string[]> {
  // The gateway lists every channel and open thread, so this seldom has to ask.
  const channel = unanswered.has(id)
    ? undefined
    : await client.channels.fetch(id).catch(() => void unanswered.set(id, true));
  if (!channel || channel.isDMBased()) return [id];
  return [id, channel.parentId, channel.parent?.parentId].filter((each) => !!each) as string[];
}
