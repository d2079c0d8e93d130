// What a community surface, such as Discord, has told a realm about its players.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { command, defineDocument, timesAt, type CommandContext } from "../engine/index.ts";
import type { QueryContext } from "../engine/index.ts";
import { userOfPlayer } from "./identities.ts";

export interface CommunityMember {
  /** The ids of their roles in all of the realm's servers. A server's own id is its @everyone. */
  roles: string[];
  /** When they joined the first of those servers. It is now for someone who has left them all. */
  joinedAt: number;
  accountCreatedAt: number;
  /** Undefined when they have chosen none. */
  avatarUrl: string | undefined;
}

const Account = z.object({ accountCreatedAt: z.int(), avatarUrl: z.string().optional() });

const InServer = z.object({
  roles: z.array(z.string()),
  joinedAt: z.int(),
  avatarUrl: z.string().optional(),
});

const Stored = Account.extend({
  /** `seenAt` is when a report was last stored. Most that hold no news are not. */
  servers: z.record(z.string(), InServer.extend({ seenAt: z.number().optional() })),
});
export type StoredMember = z.output<typeof Stored>;

/** By player id. */
export const members = defineDocument({
  kind: "built_in_community_member",
  version: 1,
  schema: Stored,
  correctClock: timesAt({ instants: ["servers.*.seenAt"] }),
});

/** What a surface has just seen of a member. Without a `place`, it saw only their account. */
export const MemberReport = Account.extend({
  place: InServer.partial({ joinedAt: true }).extend({ server: z.string() }).optional(),
});
export type MemberReport = z.output<typeof MemberReport>;

const withAvatar = (avatarUrl: string | undefined): { avatarUrl?: string } =>
  avatarUrl ? { avatarUrl } : {};

function revisedBy(
  old: StoredMember | undefined,
  { accountCreatedAt, avatarUrl, place }: MemberReport,
  now: number,
  seenAt: number | undefined,
): StoredMember {
  const servers = { ...old?.servers };
  if (place) {
    servers[place.server] = {
      roles: [...new Set([place.server, ...place.roles])].sort(),
      joinedAt: place.joinedAt ?? servers[place.server]?.joinedAt ?? now,
      ...withAvatar(place.avatarUrl),
      ...(seenAt !== undefined && { seenAt }),
    };
  }
  return { accountCreatedAt, ...withAvatar(avatarUrl), servers };
}

export function holdsNews(
  old: StoredMember | undefined,
  report: MemberReport,
  now: number,
): boolean {
  const seenAt = report.place && old?.servers[report.place.server]?.seenAt;
  return !isDeepStrictEqual(old, revisedBy(old, report, now, seenAt));
}

export async function storeReport(
  ctx: CommandContext,
  report: MemberReport,
  player = ctx.player,
): Promise<void> {
  ctx.put(members, player, revisedBy(await ctx.get(members, player), report, ctx.now, ctx.now));
}

/** When a player was last known to hold a role. */
export async function roleSeenAt(ctx: QueryContext, role: string): Promise<number | undefined> {
  const { servers = {} } = (await ctx.get(members, ctx.player)) ?? {};
  return Object.values(servers).find(({ roles }) => roles.includes(role))?.seenAt;
}

export const recordDeparture = command({
  name: "record_member_departure",
  summary: "Forgets a player's roles and time in a server that they have left.",
  access: "system",
  input: z.strictObject({ server: z.string() }),
  async run(ctx, { server }) {
    const old = await ctx.get(members, ctx.player);
    const { [server]: left, ...servers } = old?.servers ?? {};
    if (old && left) ctx.put(members, ctx.player, { ...old, servers });
    return {};
  },
});

export const avatarUrlOf = ({ servers, avatarUrl }: StoredMember): string | undefined =>
  Object.values(servers).find((place) => place.avatarUrl)?.avatarUrl ?? avatarUrl;

const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

export const createdAtOf = (user: string): number => DISCORD_EPOCH + Number(BigInt(user) >> 22n);

/** A player from Discord whom the bot has not seen yet still has an age, which is in their user id. */
async function unseen(ctx: QueryContext, player: string): Promise<StoredMember | undefined> {
  const user = await userOfPlayer(ctx, player);
  return user === undefined ? undefined : { accountCreatedAt: createdAtOf(user), servers: {} };
}

/** A player as their community last saw them. Undefined for one who is from no such surface. */
export async function memberOf(
  ctx: QueryContext,
  player = ctx.player,
): Promise<CommunityMember | undefined> {
  const stored = (await ctx.get(members, player)) ?? (await unseen(ctx, player));
  if (!stored) return undefined;
  const places = Object.values(stored.servers);
  return {
    roles: places.flatMap(({ roles }) => roles),
    joinedAt: Math.min(ctx.now, ...places.map(({ joinedAt }) => joinedAt)),
    accountCreatedAt: stored.accountCreatedAt,
    avatarUrl: avatarUrlOf(stored),
  };
}
