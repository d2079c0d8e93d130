import { command, cooldowns, MINUTE, query, Refusal, schemas, toInstant, z } from "guildhall/sdk";
import type { QueryContext } from "guildhall/sdk";
import { viewPerson } from "./people.ts";
import { shownRequests, withInvitation, type Circle, type Invitation } from "./rules/circle.ts";
import { IdOrCode, Other, Person } from "./schemas.ts";
import { circleOf, circles, findPlayer, sideOf, storeCircle } from "./state.ts";

const LIFETIME = 10 * MINUTE;
/** Before a friend can be invited to the same place again. */
const REPEAT_WAIT = MINUTE;
const SHOWN_LIMIT = 3;

const Destination = z.strictObject({
  game: schemas.ContentId.describe("The id of the game’s feature."),
  place: schemas.line(128).describe("The game's own name for it: a table's code, a fight's id."),
});

/** Who is there. Nobody, if the place takes no more players or its game is off. */
async function playersAt(
  ctx: QueryContext,
  { game, place }: z.output<typeof Destination>,
): Promise<readonly string[]> {
  const { features, closed } = ctx.content;
  const feature = features.find(({ id }) => id === game && !closed.has(id));
  return (await feature?.joinable?.(ctx, place)) ?? [];
}

const invitationFrom = ({ friends }: Circle, player: string): Invitation | undefined =>
  friends.find(({ id }) => id === player)?.invitation;

export const invite = command({
  name: "invite_friend",
  summary: "Invites a friend to where the player is, in place of any earlier invitation to them.",
  route: "POST /v1/players/{id}/friend-invitations",
  access: "self",
  input: Destination.extend({ player: IdOrCode }),
  async run(ctx, { player, ...destination }) {
    const guest = await sideOf(ctx, await findPlayer(ctx, player));
    const friend = guest.circle.friends.find(({ id }) => id === ctx.player);
    if (!friend) throw new Refusal("not_your_friend", { player: guest.name });
    const present = await playersAt(ctx, destination);
    if (!present.includes(ctx.player)) throw new Refusal("nowhere_to_invite");
    if (present.includes(guest.id)) throw new Refusal("friend_is_there", { player: guest.name });

    const last = friend.invitation;
    const isRepeat = last?.game === destination.game && last.place === destination.place;
    if (isRepeat && ctx.now < last.at + REPEAT_WAIT) {
      throw cooldowns.refusal("friend_invitation", last.at + REPEAT_WAIT, ctx.now);
    }
    const invitation = { ...destination, at: ctx.now };
    storeCircle(ctx, guest.id, withInvitation(guest.circle, ctx.player, invitation));
    const { name } = await ctx.subject();
    ctx.notify(guest.id, "friend_invited", { from: ctx.player, player: name, ...destination });
    return {};
  },
});

export const dismissInvitation = command({
  name: "dismiss_friend_invitation",
  summary: "Puts away a friend's invitation. They are not told.",
  route: "DELETE /v1/players/{id}/friend-invitations/{player}",
  access: "self",
  whileFrozen: true,
  uses: [circles],
  input: Other,
  async run(ctx, { player }) {
    const host = await findPlayer(ctx, player);
    const circle = await circleOf(ctx);
    const invitation = invitationFrom(circle, host);
    if (!invitation) return {};
    storeCircle(ctx, ctx.player, withInvitation(circle, host, { ...invitation, dismissed: true }));
    ctx.notify(ctx.player, "friends_changed", {});
    return {};
  },
});

export const readAlerts = query({
  name: "read_friend_alerts",
  summary: "Reads what waits for a player's answer: a count of requests, and invitations.",
  route: "GET /v1/players/{id}/friend-alerts",
  access: "self",
  uses: [circles],
  result: z.object({
    requests: z.int(),
    invitations: z
      .array(z.object({ ...Destination.shape, from: Person, until: schemas.Instant }))
      .describe(`The newest ${SHOWN_LIMIT} that can still be taken up.`),
  }),
  async run(ctx) {
    const circle = await circleOf(ctx);
    const recent = circle.friends
      .flatMap(({ id, invitation }) => (invitation ? { ...invitation, host: id } : []))
      .filter(({ at, dismissed }) => !dismissed && ctx.now < at + LIFETIME)
      .sort((a, b) => b.at - a.at);
    const invitations = [];
    for (const { host, game, place, at } of recent) {
      if (invitations.length === SHOWN_LIMIT) break;
      const present = await playersAt(ctx, { game, place });
      if (!present.includes(host) || present.includes(ctx.player)) continue;
      const from = await viewPerson(ctx, host);
      invitations.push({ game, place, from, until: toInstant(at + LIFETIME) });
    }
    return { requests: shownRequests(circle).length, invitations };
  },
});
