import { command, playerKey, Refusal, unwrap, waitUntil, type CommandContext } from "guildhall/sdk";
import { viewPerson } from "./people.ts";
import { accept, ask, block, has, unfriend, relationTo, without } from "./rules/circle.ts";
import type { Pair, Side } from "./rules/circle.ts";
import { Other, Person } from "./schemas.ts";
import { friendSettings } from "./settings.ts";
import { circleOf, circles, findPlayer, sideOf, storeCircle } from "./state.ts";

const SENT_TODAY = "built_in_friend_requests";

/** The data of `friend_asked` and `friend_accepted`. */
export interface FriendNews {
  from: string;
  player: string;
}

async function bothSides(ctx: CommandContext, idOrCode: string): Promise<[Side, Side]> {
  const id = await findPlayer(ctx, idOrCode);
  if (id === ctx.player) throw new Refusal("not_your_own_friend");
  return [await sideOf(ctx), await sideOf(ctx, id)];
}

/** The other hears of it only if what they see has changed, so a block tells them nothing. */
function storePair(ctx: CommandContext, other: Side, [own, theirs]: Pair): void {
  storeCircle(ctx, ctx.player, own);
  storeCircle(ctx, other.id, theirs);
  ctx.notify(ctx.player, "friends_changed", {});
  if (relationTo(other, ctx.player) !== relationTo({ ...other, circle: theirs }, ctx.player)) {
    ctx.notify(other.id, "friends_changed", {});
  }
}

async function countRequest(ctx: CommandContext): Promise<void> {
  const limit = ctx.settings(friendSettings).requestsPerDay;
  if ((await ctx.tally(SENT_TODAY)).total >= limit) {
    const wait = waitUntil(ctx.today.endsAt, ctx.now);
    throw new Refusal("too_many_friend_requests", { of: "today", limit, ...wait });
  }
  await ctx.changeTally(SENT_TODAY, (tally) => ({ ...tally, total: tally.total + 1 }));
}

export const addFriend = command({
  name: "add_friend",
  summary: "Asks a player to be friends, or accepts their request. A repeat changes nothing.",
  route: "PUT /v1/players/{id}/friends/{player}",
  access: "self",
  uses: [circles],
  input: Other,
  result: Person,
  async run(ctx, { player }) {
    const [own, other] = await bothSides(ctx, player);
    const limits = ctx.settings(friendSettings);
    const relation = relationTo(own, other.id);
    const news: FriendNews = { from: own.id, player: own.name };
    if (relation === "blocked") throw new Refusal("blocked_by_you", { player: other.name });
    if (relation === "received") {
      storePair(ctx, other, unwrap(accept(limits, own, other, ctx.now)));
      ctx.notify(other.id, "friend_accepted", news);
    } else if (relation === "none") {
      await countRequest(ctx);
      storePair(ctx, other, unwrap(ask(limits, own, other, ctx.now)));
      if (!has(other.circle.blocked, own.id)) ctx.notify(other.id, "friend_asked", news);
    }
    return viewPerson(ctx, other.id);
  },
});

export const removeFriend = command({
  name: "remove_friend",
  summary: "Declines a request, withdraws one, or ends a friendship.",
  route: "DELETE /v1/players/{id}/friends/{player}",
  access: "self",
  whileFrozen: true,
  uses: [circles],
  input: Other,
  result: Person,
  async run(ctx, { player }) {
    const [own, other] = await bothSides(ctx, player);
    storePair(ctx, other, [unfriend(own.circle, other.id), unfriend(other.circle, own.id)]);
    return viewPerson(ctx, other.id);
  },
});

/** A deleted player stays blocked, since they may return. Such blocks go when the list is full. */
async function withRoomToBlock(ctx: CommandContext, own: Side): Promise<Side> {
  const limit = ctx.settings(friendSettings).blocks;
  if (own.circle.blocked.length < limit) return own;
  const players = await ctx.subjects(own.circle.blocked.map(({ id }) => playerKey(id)));
  const blocked = own.circle.blocked.filter((_, at) => players[at]);
  if (blocked.length >= limit) throw new Refusal("too_many_blocked", { limit });
  return { ...own, circle: { ...own.circle, blocked } };
}

export const blockPlayer = command({
  name: "block_player",
  summary:
    "Ends any friendship, and stops a player's requests, invitations and pokes. They are not told.",
  route: "PUT /v1/players/{id}/blocks/{player}",
  access: "self",
  whileFrozen: true,
  uses: [circles],
  input: Other,
  result: Person,
  async run(ctx, { player }) {
    const [own, other] = await bothSides(ctx, player);
    if (!has(own.circle.blocked, other.id)) {
      storePair(ctx, other, block(await withRoomToBlock(ctx, own), other, ctx.now));
    }
    return viewPerson(ctx, other.id);
  },
});

export const unblockPlayer = command({
  name: "unblock_player",
  summary: "Ends a block. A request that was sent meanwhile then shows.",
  route: "DELETE /v1/players/{id}/blocks/{player}",
  access: "self",
  whileFrozen: true,
  uses: [circles],
  input: Other,
  result: Person,
  async run(ctx, { player }) {
    const id = await findPlayer(ctx, player);
    const circle = await circleOf(ctx);
    storeCircle(ctx, ctx.player, { ...circle, blocked: without(circle.blocked, id) });
    ctx.notify(ctx.player, "friends_changed", {});
    return viewPerson(ctx, id);
  },
});
