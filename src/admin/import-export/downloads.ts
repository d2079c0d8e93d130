// A browser saves a file of any size only from a plain link, which can carry no token. So staff ask
// for a link, which is logged, and whoever has it may download for a minute.
import { setImmediate as nextTurn } from "node:timers/promises";
import { between, command, defineDocument, effect, find, MINUTE, query } from "guildhall/sdk";
import { Refusal, schemas, toInstant, z } from "guildhall/sdk";
import { SYSTEM, type Engine } from "../../engine/index.ts";
import { EXPORT_FORMATS, exportRealm, EXPORTS, type ExportOptions } from "./export.ts";

const LINKS = "links";
const LINK_LASTS = MINUTE;
/** A download holds a snapshot of the database, so one that stands still is cut off. */
const PATIENCE = MINUTE;

const Wanted = z.object({
  what: z.enum(EXPORTS),
  format: z.enum(EXPORT_FORMATS).default("csv"),
  currency: schemas.Reference.optional().describe("Left out, every currency."),
});

/** The realm's links. Making one drops those that have expired. */
export const exportLinks = defineDocument({
  kind: "export_links",
  version: 1,
  schema: z.array(Wanted.extend({ ticket: z.string(), until: z.number() })),
});

export const requestExport = command({
  name: "export",
  summary: "Makes a link from which the balances or the ledger can be downloaded for a minute.",
  route: "POST /v1/staff/exports",
  access: "staff",
  input: z.strictObject({ ...Wanted.shape, reason: schemas.StaffReason }),
  result: z.object({ path: z.string(), until: schemas.Instant }),
  async run(ctx, { what, format, currency }) {
    if (currency !== undefined) find(ctx.content.currencies, "currency", currency);
    const ticket = Array.from({ length: 32 }, () => between(ctx.random, 0, 15).toString(16)).join(
      "",
    );
    const until = ctx.now + LINK_LASTS;
    const others = ((await ctx.get(exportLinks, LINKS)) ?? []).filter(
      (link) => link.until > ctx.now,
    );
    ctx.put(exportLinks, LINKS, [...others, { what, format, currency, ticket, until }]);
    return { path: `/v1/exports/${ticket}?realm=${ctx.realm}`, until: toInstant(until) };
  },
});

const Ticket = z.strictObject({ ticket: schemas.Reference });

export const readExportLink = query({
  name: "read_export_link",
  summary: "Tells what a link is for.",
  access: "system",
  input: Ticket,
  result: Wanted,
  async run(ctx, { ticket }) {
    const link = (await ctx.get(exportLinks, LINKS))?.find((each) => each.ticket === ticket);
    if (!link || link.until <= ctx.now) throw new Refusal("unknown_export");
    return link;
  },
});

/** Reads the next page only once the last is taken. */
function streamOf(engine: Engine, options: ExportOptions): ReadableStream<Uint8Array> {
  let cutOff: (cause: unknown) => void;
  const { readable, writable } = new TransformStream<string, Uint8Array>({
    start: (stream) => void (cutOff = (cause) => stream.error(cause)),
    transform: (text, stream) => stream.enqueue(Buffer.from(text)),
  });
  const writer = writable.getWriter();
  const watch = setTimeout(() => cutOff(new Error("The download stood still")), PATIENCE).unref();
  let isLeft = false;

  async function write(text: string): Promise<void> {
    await writer.write(text).catch((cause: unknown) => {
      isLeft = true;
      throw cause;
    });
    watch.refresh();
    await nextTurn();
  }

  exportRealm(engine, { ...options, forSpreadsheet: true, withNames: true }, write)
    .then(() => writer.close())
    .catch((error: unknown) => {
      // A reader who goes away is no fault. Any other error must not pass for the file's end.
      if (!isLeft) engine.onError(error);
      cutOff(error);
    })
    .finally(() => clearTimeout(watch));
  return readable;
}

export const downloadExport = effect({
  name: "download_export",
  summary: "Downloads an export. The link is the credential.",
  route: "GET /v1/exports/{ticket}",
  access: "public",
  file: { mediaType: "application/octet-stream", maxAgeSeconds: 0 },
  input: Ticket,
  result: z.custom<AsyncIterable<Uint8Array>>(),
  async run(ctx, ticket) {
    const wanted = await ctx.call(readExportLink, ticket, { caller: SYSTEM });
    return streamOf(ctx.engine, { realm: ctx.realm, ...wanted });
  },
});
