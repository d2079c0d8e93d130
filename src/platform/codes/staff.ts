import { command, paging, query, Refusal, schemas, toInstant, z } from "guildhall/sdk";
import type { CommandContext } from "guildhall/sdk";
import { Bundle, checkBundle, Moment, staffLog } from "../../engine/index.ts";
import { keyOf, withoutCode } from "./rules/matching.ts";
import { ALL_CODES, codeNumbered, codes, STATUSES, statusOf, type Code } from "./state.ts";

export const CODE_LIMIT = 64;

const CodeView = z.object({
  id: z.int(),
  code: z.string(),
  gives: schemas.Bundle,
  uses: z.int().nullable(),
  used: z.int(),
  until: schemas.Instant.nullable(),
  madeAt: schemas.Instant,
  status: z.enum(STATUSES),
});

const viewCode = (code: Code, now: number): z.output<typeof CodeView> => ({
  ...code,
  until: code.until === null ? null : toInstant(code.until),
  madeAt: toInstant(code.at),
  status: statusOf(code, now),
});

/** Moderators read the staff log, so its line names a code by number, in the reason too. */
async function hideFromLog(ctx: CommandContext, { id, code }: Code): Promise<void> {
  await ctx.noteInStaffLog({ code: undefined, number: id });
  const line = await ctx.get(staffLog, String(ctx.id));
  if (!line?.reason) return;
  ctx.put(staffLog, String(ctx.id), { ...line, reason: withoutCode(line.reason, code) });
}

export const createCode = command({
  name: "create_code",
  summary: "Makes a code that each player can redeem once.",
  route: "POST /v1/staff/codes",
  access: "staff",
  scope: "grants",
  input: z.strictObject({
    code: schemas
      .line(CODE_LIMIT)
      .refine((code) => /[\p{L}\p{N}]/u.test(keyOf(code)), "it needs a letter or a digit")
      .refine((code) => keyOf(code).length <= CODE_LIMIT * 4, "it is too long"),
    gives: Bundle.refine((gives) => Object.keys(gives).length > 0, "it must give something"),
    uses: z.int().positive().max(1e9).optional().describe("The most players who may redeem it."),
    until: Moment.optional().describe("When it expires."),
    reason: schemas.StaffReason,
  }),
  result: CodeView,
  async run(ctx, { code: text, gives, uses = null, until: end }) {
    const { id, now } = ctx;
    checkBundle(ctx.content, gives, "gives");
    const until = end === undefined ? null : Date.parse(end);
    if (until !== null && until <= now) throw new Refusal("invalid_code_end");
    if (await ctx.get(codes, keyOf(text))) throw new Refusal("code_taken");

    const code = { id, at: now, code: text, gives, uses, used: 0, until, ended: false };
    ctx.put(codes, keyOf(text), code);
    await hideFromLog(ctx, code);
    return viewCode(code, now);
  },
});

export const endCode = command({
  name: "end_code",
  summary: "Ends a code, given its id. What it paid stays paid.",
  route: "DELETE /v1/staff/codes/{number}",
  access: "staff",
  scope: "grants",
  input: z.strictObject({
    number: z.coerce.number<number>().int().positive().describe("The code's `id`."),
    reason: schemas.StaffReason,
  }),
  result: CodeView,
  async run(ctx, { number }) {
    const [code] = (await ctx.listPage(codes, codeNumbered(number), { limit: 1 })).data;
    if (!code) throw new Refusal("unknown_code");
    const ended = { ...code, ended: true };
    ctx.put(codes, keyOf(code.code), ended);
    await hideFromLog(ctx, code);
    return viewCode(ended, ctx.now);
  },
});

export const listCodes = query({
  name: "list_codes",
  summary: "Lists the codes and their uses, newest first.",
  route: "GET /v1/staff/codes",
  access: "staff",
  scope: "grants",
  input: paging.Request,
  result: paging.pageOf(CodeView),
  async run(ctx, page) {
    const { data, next } = await ctx.listPage(codes, ALL_CODES, page);
    return { data: data.map((code) => viewCode(code, ctx.now)), next };
  },
});
