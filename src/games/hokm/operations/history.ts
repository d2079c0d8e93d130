import { command, paging, pathIn, query, Refusal, z } from "guildhall/sdk";
import { freshCode } from "../codes.ts";
import { MatchSummary, Replay, viewReplay, viewSummary } from "../history-views.ts";
import { historyOf, idOfMatch, isTodaysDeal, links, ownPastMatch } from "../history.ts";
import { pastMatches, putMatch } from "../history.ts";
import { TableId } from "../schemas.ts";

/** About 80 bits, so nobody finds a link by trying. */
const LINK_LENGTH = 16;

export const OfMatch = z.strictObject({ match: TableId });

export const listMatches = query({
  name: "list_hokm_matches",
  summary: "Lists a player's last finished matches, newest first.",
  route: "GET /v1/players/{id}/hokm/matches",
  access: "self",
  input: paging.Request,
  result: paging.pageOf(MatchSummary),
  async run(ctx, page) {
    const { data, next } = await ctx.listPage(pastMatches, historyOf(ctx.player), page);
    return { data: await Promise.all(data.map((match) => viewSummary(ctx, match))), next };
  },
});

export const readMatch = query({
  name: "read_hokm_match",
  summary: "Reads one of a player's finished matches, with every deal and every move.",
  route: "GET /v1/players/{id}/hokm/matches/{match}",
  access: "self",
  input: OfMatch,
  result: MatchSummary.extend(Replay.shape),
  async run(ctx, input) {
    const match = await ownPastMatch(ctx, input.match);
    return { ...(await viewSummary(ctx, match)), ...(await viewReplay(ctx, match)) };
  },
});

export const shareMatch = command({
  name: "share_hokm_match",
  summary: "Gives the link that shows anyone a finished match. Asking again gives the same link.",
  route: "POST /v1/players/{id}/hokm/matches/{match}/link",
  access: "self",
  input: OfMatch,
  result: z.object({ link: z.string(), path: z.string().describe("Its page in the web app.") }),
  async run(ctx, input) {
    const match = await ownPastMatch(ctx, input.match);
    if (isTodaysDeal(ctx, match)) throw new Refusal("hokm_deal_open");
    const link = match.link ?? (await freshCode(ctx, links, LINK_LENGTH));
    ctx.put(links, link, idOfMatch(match));
    putMatch(ctx, { ...match, link });
    return { link, path: pathIn(ctx.realm, `/hokm/replay/${link}`) };
  },
});

export const readSharedMatch = query({
  name: "read_shared_hokm_match",
  summary: "Reads the finished match that a link was made for.",
  route: "GET /v1/hokm/replays/{link}",
  access: "public",
  input: z.strictObject({ link: z.string().regex(/^\w{1,32}$/, "a link is letters and digits") }),
  result: Replay,
  async run(ctx, { link }) {
    const id = await ctx.get(links, link);
    const match = id === undefined ? undefined : await ctx.get(pastMatches, id);
    if (!match) throw new Refusal("unknown_hokm_match");
    return viewReplay(ctx, match);
  },
});
