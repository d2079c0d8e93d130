// The public messages that show a live screen, stored so that they outlive a restart.
import { z } from "zod";
import { command, defineDocument, everyListed, query, type Reader } from "../../engine/index.ts";

const LIST = "discord_live";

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

/** One member's reaction. A burst is what Discord's apps call a super reaction. */
const Marks = z.array(z.object({ emoji: z.string(), user: z.string(), burst: z.boolean() }));
export type Mark = z.output<typeof Marks>[number];

export const seenMarks = defineDocument({ kind: "discord_marks", version: 1, schema: Marks });

export const keepLiveRecord = command({
  name: "keep_live_record",
  summary: "Remembers what a Discord message shows, or with no record forgets it.",
  access: "system",
  input: z.strictObject({ message: z.string(), record: LiveRecord.optional() }),
  run(ctx, { message, record }) {
    if (record) ctx.put(liveRecords, message, record);
    else for (const type of [liveRecords, seenMarks]) ctx.remove(type, message);
    return {};
  },
});

export const hasLiveRecords = async (reader: Reader): Promise<boolean> =>
  (await reader.list(LIST, undefined, 1)).length > 0;

export const listLiveRecords = query({
  name: "list_live_records",
  summary: "Lists the Discord messages that show a live screen.",
  access: "system",
  result: z.array(LiveRecord),
  async run(ctx) {
    const ids = await everyListed(ctx, LIST);
    return (await ctx.getMany(liveRecords, ids)).filter((record) => record !== undefined);
  },
});

export const readMarks = query({
  name: "read_marks",
  summary: "Reads the reactions that were last seen on a live message.",
  access: "system",
  input: z.strictObject({ message: z.string() }),
  result: Marks,
  run: async (ctx, { message }) => (await ctx.get(seenMarks, message)) ?? [],
});

export const keepMarks = command({
  name: "keep_marks",
  summary: "Stores the reactions on a live message, unless it has been forgotten.",
  access: "system",
  input: z.strictObject({ message: z.string(), marks: Marks }),
  async run(ctx, { message, marks }) {
    if (await ctx.get(liveRecords, message)) ctx.put(seenMarks, message, marks);
    return {};
  },
});
