import { setImmediate as nextTurn } from "node:timers/promises";
import { command, effect, paging, query, toInstant, z, type EffectContext } from "guildhall/sdk";
import type { QueryContext } from "guildhall/sdk";
import { collectPlayer, everyPage, readableJson, staffLog } from "../../engine/index.ts";
import { besideSections, inventoryOf, staffLogOf } from "../../engine/index.ts";
import { WINDOW } from "./sweep.ts";

/** A download goes through every event since the player came, so they get one a minute. */
const PAUSE_SECONDS = 60;
const ENTRIES_AT_ONCE = 1000;

const noteDownload = command({
  name: "note_download",
  summary: "Starts the wait between two downloads.",
  access: "system",
  async run(ctx) {
    await ctx.useCooldown("download", PAUSE_SECONDS);
    return {};
  },
});

/** Says that older rows are in the operator's files, and what the player's entries there came to. */
async function archivedPart(ctx: QueryContext, firstId: number): Promise<Record<string, object>> {
  const archive = await ctx.archived();
  const [money, items] = [
    await ctx.carriedForward(),
    await ctx.carriedForward(inventoryOf(ctx.self)),
  ];
  if (!archive || (archive.until <= firstId && !money && !items)) return {};
  const balances = { ...money?.balances, ...items?.balances };
  return { archived: { until: toInstant(archive.at), balances } };
}

const readDocuments = query({
  name: "read_own_documents",
  summary: "Reads what every feature holds about a player.",
  access: "system",
  result: z.object({ firstId: z.int(), sections: z.record(z.string(), z.unknown()) }),
  async run(ctx) {
    const { firstId = 0 } = await ctx.subject();
    const held = await collectPlayer(ctx);
    const sections = { ...held, ...besideSections(held, await archivedPart(ctx, firstId)) };
    return { firstId, sections };
  },
});

const readActions = query({
  name: "read_own_staff_actions",
  summary: "Reads what staff did to a player and why, but not who did it.",
  access: "system",
  input: paging.Request,
  result: paging.pageOf(
    z.object({ at: z.number(), command: z.string(), reason: z.string().optional() }),
  ),
  run: (ctx, page) => ctx.listPage(staffLog, staffLogOf(ctx.player), page),
});

type Pages = AsyncIterable<readonly { at: number }[]>;

async function* ledgerOf(
  { logs, player }: EffectContext,
  read: "historyOf" | "itemHistoryOf",
): Pages {
  for (let before: number | undefined; ;) {
    const rows = await logs[read](player, before, ENTRIES_AT_ONCE);
    yield rows;
    if (rows.length < ENTRIES_AT_ONCE) return;
    before = rows.at(-1)?.id;
  }
}

async function* eventsOf({ logs, player }: EffectContext, firstId: number): Pages {
  const last = await logs.lastId();
  for (let after = firstId; after < last; after += WINDOW) {
    const range = { after, until: after + WINDOW };
    const rows = await logs.eventsOf(player, range);
    yield rows.map(({ id, at, type, data }) => ({
      id,
      at,
      type,
      data: JSON.parse(data) as object,
    }));
  }
}

const actionsOn = (ctx: EffectContext): Pages =>
  everyPage((cursor) => ctx.callAsServer(readActions, { cursor }, ctx.player));

/** One JSON object, of which no more than a page is ever in memory. */
async function* asJson(head: object, lists: Record<string, Pages>): AsyncGenerator<string> {
  yield JSON.stringify(head, readableJson, 1).slice(0, -2);
  for (const [name, pages] of Object.entries(lists)) {
    yield `,\n "${name}": [`;
    let comma = "";
    for await (const rows of pages) {
      await nextTurn();
      if (rows.length === 0) continue;
      const lines = rows.map((row) => `\n  ${JSON.stringify({ ...row, at: toInstant(row.at) })}`);
      yield comma + lines.join();
      comma = ",";
    }
    yield "\n ]";
  }
  yield "\n}\n";
}

function streamOf(texts: AsyncGenerator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const next = await texts.next();
      if (next.done) controller.close();
      else controller.enqueue(Buffer.from(next.value));
    },
    cancel: async () => void (await texts.return(undefined)),
  });
}

export const downloadData = effect({
  name: "download_data",
  summary: "Gives all that is held about a player, as one JSON file.",
  route: "POST /v1/players/{id}/downloads",
  access: "self",
  scope: "players",
  result: z.custom<ReadableStream<Uint8Array>>((value) => value instanceof ReadableStream),
  file: { mediaType: "application/json", maxAgeSeconds: 0 },
  async run(ctx) {
    const { realm, player, caller } = ctx;
    // With no idempotency key, or a repeat under one key would never wait.
    if (caller.kind === "player") await ctx.callAsServer(noteDownload, {}, player);
    const { firstId, sections } = await ctx.callAsServer(readDocuments, {}, player);
    const head = { player, realm, madeAt: toInstant(ctx.now), ...sections };
    const logs = {
      ledger: ledgerOf(ctx, "historyOf"),
      ...besideSections(sections, { item_ledger: ledgerOf(ctx, "itemHistoryOf") }),
      events: eventsOf(ctx, firstId),
    };
    return streamOf(asJson(head, { ...logs, staff_actions: actionsOn(ctx) }));
  },
});
