import { effect, paging, playerKey, playersMatching, query, schemas, z } from "guildhall/sdk";
import type { Page, PageRequest, QueryContext } from "guildhall/sdk";
import { onlineAmong } from "../../engine/index.ts";
import { Place, playersBoard, viewPlaces } from "../leaderboards/index.ts";
import { viewPeople, viewPerson, viewTies } from "./people.ts";
import { shownRequests, type Circle, type Tie } from "./rules/circle.ts";
import { Other, Person, TiedPerson } from "./schemas.ts";
import { circleOf, circles, findPlayer } from "./state.ts";

async function pageOfTies(
  ctx: QueryContext,
  page: PageRequest,
  tiesOf: (circle: Circle) => Tie[],
): Promise<Page<TiedPerson>> {
  const { data, next } = paging.paginate(tiesOf(await circleOf(ctx)), page);
  return { data: await viewTies(ctx, data), next };
}

const readFriends = query({
  name: "read_friend_page",
  summary: "Reads a page of friends, without who is online.",
  access: "self",
  uses: [circles],
  input: paging.Request,
  result: paging.pageOf(TiedPerson),
  run: (ctx, page) => pageOfTies(ctx, page, ({ friends }) => friends),
});

export const listFriends = effect({
  name: "list_friends",
  summary: "Lists a player's friends, the newest first, with who is online.",
  route: "GET /v1/players/{id}/friends",
  access: "self",
  input: paging.Request,
  result: paging.pageOf(
    TiedPerson.extend({ online: z.boolean().describe("Whether they have a socket open.") }),
  ),
  async run(ctx, page) {
    const { data, next } = await ctx.call(readFriends, page);
    const ids = data.map(({ id }) => id);
    const online = await onlineAmong(ctx, ids);
    return { data: data.map((friend) => ({ ...friend, online: online.has(friend.id) })), next };
  },
});

export const listRequests = query({
  name: "list_friend_requests",
  summary: "Lists the requests that wait: those received, then those sent.",
  route: "GET /v1/players/{id}/friend-requests",
  access: "self",
  uses: [circles],
  input: paging.Request,
  result: paging.pageOf(TiedPerson),
  run: (ctx, page) => pageOfTies(ctx, page, (circle) => [...shownRequests(circle), ...circle.sent]),
});

export const listBlocked = query({
  name: "list_blocked_players",
  summary: "Lists those whom a player has blocked.",
  route: "GET /v1/players/{id}/blocks",
  access: "self",
  uses: [circles],
  input: paging.Request,
  result: paging.pageOf(TiedPerson),
  run: (ctx, page) => pageOfTies(ctx, page, ({ blocked }) => blocked),
});

export const readRelation = query({
  name: "read_friend_relation",
  summary: "Tells what another player is to this one.",
  route: "GET /v1/players/{id}/friends/{player}",
  access: "self",
  uses: [circles],
  input: Other,
  result: Person,
  run: async (ctx, { player }) => viewPerson(ctx, await findPlayer(ctx, player)),
});

export const searchPlayers = query({
  name: "search_for_friends",
  summary: "Finds a few players by a friend code, an id, or part of a name.",
  route: "GET /v1/players/{id}/friend-search",
  access: "self",
  uses: [circles],
  input: z.strictObject({ text: schemas.line(512) }),
  result: paging.pageOf(Person),
  async run(ctx, { text }) {
    const ids = (await playersMatching(ctx, text)).map(({ id }) => id);
    return { data: await viewPeople(ctx, ids), next: null };
  },
});

export const readFriendsBoard = query({
  name: "read_friends_leaderboard",
  summary: "Ranks a player and their friends among themselves. Those with no score are left out.",
  route: "GET /v1/players/{id}/leaderboards/{board}/friends",
  access: "self",
  uses: [circles],
  input: paging.Request.extend({ board: schemas.Reference }),
  result: paging.pageOf(Place),
  async run(ctx, { board, ...page }) {
    const { friends } = await circleOf(ctx);
    const keys = [ctx.self, ...friends.map(({ id }) => playerKey(id))];
    const standings = await ctx.standingsAmong(playersBoard(ctx, board), keys);
    const { data, next } = paging.paginate(standings, page);
    return { data: await viewPlaces(ctx, data), next };
  },
});
