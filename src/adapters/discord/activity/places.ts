import type { Client } from "discord.js";

/** A channel and those that hold it, from the inside out: a thread, its channel, its category. */
export async function channelsAround(client: Client, id: string): Promise<string[]> {
  // The gateway lists every channel and open thread, so this seldom has to ask.
  const channel = await client.channels.fetch(id).catch(() => null);
  if (!channel || channel.isDMBased()) return [id];
  return [id, channel.parentId, channel.parent?.parentId].filter((each) => !!each) as string[];
}
