// The public messages that show a live screen, stored so that they outlive a restart.
import { z } from "zod";
import { command, defineDocument, Nothing, query } from "../engine/index.ts";

const LIST = "discord_live";
const PAGE = 500;

const LiveRecord = z.object({
  message: z.string(),
  channel: z.string(),
  topic: z.string(),
  command: z.string(),
  /** Who opened the screen. It is drawn again as they would get it. */
  player: z.string(),
});
export type LiveRecord = z.output<typeof LiveRecord>;

export const liveRecords = defineDocument({
  kind: "discord_live",
  version: 1,
  schema: LiveRecord,
  listings: () => [[LIST, 0]],
});

export const keepLiveRecord = command({
  name: "keep_live_record",
  summary: "Remembers what a Discord message shows, or with no record forgets it.",
  route: undefined,
  access: "system",
  input: z.strictObject({ message: z.string(), record: LiveRecord.optional() }),
  result: Nothing,
  run(ctx, { message, record }) {
    if (record) ctx.put(liveRecords, message, record);
    else ctx.remove(liveRecords, message);
    return {};
  },
});

export const listLiveRecords = query({
  name: "list_live_records",
  summary: "Lists the Discord messages that show a live screen.",
  route: undefined,
  access: "system",
  input: Nothing,
  result: z.array(LiveRecord),
  async run(ctx) {
    const all = await ctx.list(LIST, { limit: PAGE });
    for (let known = 0; known < all.length;) {
      known = all.length;
      all.push(...(await ctx.list(LIST, { after: all.at(-1), limit: PAGE })));
    }
    const ids = all.map(({ id }) => id);
    return (await ctx.getMany(liveRecords, ids)).filter((record) => record !== undefined);
  },
});
