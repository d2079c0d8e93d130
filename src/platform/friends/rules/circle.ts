// Both players hold each friendship and each request, so every rule changes the two together.
import { ok, refuse, type Result } from "guildhall/rules";

export interface Invitation {
  /** The id of the feature that it leads to. */
  game: string;
  place: string;
  at: number;
  dismissed?: boolean;
}

export interface Tie {
  id: string;
  at: number;
}

/** One player's friends, requests and blocks, each with the newest first. */
export interface Circle {
  /** Each with their latest invitation to this player. */
  friends: (Tie & { invitation?: Invitation })[];
  /** A blocked player's request is here too, unseen, so that it looks to them like any other. */
  received: Tie[];
  sent: Tie[];
  blocked: Tie[];
}

export const NO_CIRCLE: Circle = { friends: [], received: [], sent: [], blocked: [] };

export interface Side {
  id: string;
  name: string;
  circle: Circle;
}

/** The circles of whoever acts and of the other player. */
export type Pair = [own: Circle, other: Circle];

export interface Limits {
  friends: number;
  pendingRequests: number;
}

export const RELATIONS = ["none", "sent", "received", "friends", "blocked", "self"] as const;
export type Relation = (typeof RELATIONS)[number];

export const has = (ties: readonly Tie[], player: string): boolean =>
  ties.some(({ id }) => id === player);

export const without = <T extends Tie>(ties: readonly T[], player: string): T[] =>
  ties.filter(({ id }) => id !== player);

export const shownRequests = ({ received, blocked }: Circle): Tie[] =>
  received.filter(({ id }) => !has(blocked, id));

/** It is read from the player's own circle alone, which cannot show that another has blocked them. */
export function relationTo(own: Pick<Side, "id" | "circle">, player: string): Relation {
  if (player === own.id) return "self";
  const lists = ["blocked", "friends", "received", "sent"] as const;
  return lists.find((list) => has(own.circle[list], player)) ?? "none";
}

/** Ends a friendship or a request. A block stays. */
export const unfriend = (circle: Circle, player: string): Circle => ({
  ...circle,
  friends: without(circle.friends, player),
  received: without(circle.received, player),
  sent: without(circle.sent, player),
});

function add(circle: Circle, list: keyof Circle, id: string, at: number): Circle {
  const rest = unfriend(circle, id);
  return { ...rest, [list]: [{ id, at }, ...rest[list]] };
}

export function accept(limits: Limits, own: Side, other: Side, now: number): Result<Pair> {
  const limit = limits.friends;
  if (own.circle.friends.length >= limit) return refuse("too_many_friends", { limit });
  if (other.circle.friends.length >= limit) {
    return refuse("too_many_friends", { of: "other", limit, player: other.name });
  }
  return ok([add(own.circle, "friends", other.id, now), add(other.circle, "friends", own.id, now)]);
}

export function ask(limits: Limits, own: Side, other: Side, now: number): Result<Pair> {
  const limit = limits.pendingRequests;
  if (own.circle.friends.length >= limits.friends) {
    return refuse("too_many_friends", { limit: limits.friends });
  }
  if (own.circle.sent.length >= limit) return refuse("too_many_friend_requests", { limit });
  if (shownRequests(other.circle).length >= limit) {
    return refuse("too_many_friend_requests", { of: "other", limit, player: other.name });
  }
  return ok([add(own.circle, "sent", other.id, now), add(other.circle, "received", own.id, now)]);
}

export const block = (own: Side, other: Side, now: number): Pair => [
  add(own.circle, "blocked", other.id, now),
  unfriend(other.circle, own.id),
];

export const withInvitation = (circle: Circle, from: string, invitation: Invitation): Circle => ({
  ...circle,
  friends: circle.friends.map((each) => (each.id === from ? { ...each, invitation } : each)),
});
