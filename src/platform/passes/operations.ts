import { command, find, paging, query, Refusal, schemas, z } from "guildhall/sdk";
import type { Page, PageRequest, QueryContext, Reaction } from "guildhall/sdk";
import { passProgressOf, spendTicket, storePassProgress } from "../../engine/index.ts";
import { isSwitchedOff, takeDue, ticketsOf } from "../../engine/index.ts";
import { isClaimable, PassView, viewPass } from "./views.ts";

/** Whether the event that moves it belongs to a feature that staff have switched off. */
const isStalled = ({ content }: QueryContext, { stat }: PassView): boolean =>
  isSwitchedOff(content, `events.${content.stats.get(stat)?.on}`);

async function viewPasses(ctx: QueryContext, page: PageRequest): Promise<Page<PassView>> {
  const player = await ctx.subject();
  const all = [...ctx.content.passes.values()].map((pass) => viewPass(ctx, player, pass));
  return paging.paginate(
    all.filter((view) => isClaimable(view) || !isStalled(ctx, view)),
    page,
  );
}

const listing = { input: paging.Request, result: paging.pageOf(PassView), run: viewPasses };

export const readPasses = query({
  ...listing,
  name: "read_passes",
  summary: "Lists the passes, with a player's progress in the running period.",
  route: "GET /v1/players/{id}/passes",
  access: "self",
});

export const inspectPasses = query({
  ...listing,
  name: "inspect_passes",
  summary: "Shows staff a player's progress in each pass.",
  route: "GET /v1/staff/players/{id}/passes",
  access: "staff",
  role: "moderator",
});

export const claimPass = command({
  name: "claim_pass",
  summary:
    "Pays every tier of a pass that is due. The first premium reward spends the premium item.",
  route: "POST /v1/players/{id}/passes/{pass}/claims",
  access: "self",
  input: z.strictObject({ pass: schemas.Reference }),
  result: z.object({ gained: schemas.Amounts }),
  async run(ctx, { pass: id }) {
    const pass = find(ctx.content.passes, "pass", id);
    const player = await ctx.subject();
    const hasTicket = ticketsOf(ctx, player, pass) > 0;
    const { after, gives, spendsTicket } = takeDue(passProgressOf(ctx, player, pass), hasTicket);
    if (Object.keys(gives).length === 0) {
      throw new Refusal("nothing_to_claim", { of: "pass", pass: id });
    }
    await storePassProgress(ctx, id, after);
    if (spendsTicket) await spendTicket(ctx, pass);
    return { gained: await ctx.give(gives, { reason: `pass:${id}` }) };
  },
});

/** Using up a premium item opens its track, so that it is never used up for nothing. */
export const openWithUsedItem: Reaction = async (ctx, { subject: key, data }) => {
  const opened = [...ctx.content.passes.values()].filter(({ premium }) => premium === data.item);
  if (!opened[0]) return;
  const player = await ctx.subject(key);
  const pass = opened.find((each) => !passProgressOf(ctx, player, each).premium);
  if (!pass) throw new Refusal("premium_already_open", { pass: opened[0].id });
  const progress = { ...passProgressOf(ctx, player, pass), premium: { claimed: 0 } };
  await storePassProgress(ctx, pass.id, progress, key);
};
