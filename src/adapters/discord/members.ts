import type { APIGuildMember, APIUser } from "discord.js";
import { z } from "zod";
import { addIdentity, DISCORD, documentsOf, identityId, playerOfUser } from "../../chat/index.ts";
import { userOfPlayer } from "../../chat/index.ts";
import { holdsNews, MemberReport, members, recordDeparture } from "../../chat/index.ts";
import { createdAtOf, findRoles, recordRoles, storeReport } from "../../chat/index.ts";
import { needsRolesConfirmed } from "../../community/activity/index.ts";
import { command, defineDocument, LOCALES, Name, playerKey } from "../../engine/index.ts";
import { query, SYSTEM, type Engine, type Locale } from "../../engine/index.ts";
import { CDN } from "./cdn.ts";

const graphemes = new Intl.Segmenter();

/** Someone in a Discord server. */
export interface Member {
  id: string;
  /** What they go by, the best first: nickname, display name, username. */
  names: readonly (string | null | undefined)[];
  bot: boolean;
  /** The hash of their account's avatar. Left out when Discord gave only their id. */
  avatar?: string | null;
  /** Left out when Discord told only of their account. */
  place?: { server: string; roles: readonly string[]; joinedAt: number; avatar: string | null };
}

/** A member as the gateway or the REST API sends them. */
export const memberFrom = (
  server: string,
  user: APIUser,
  inServer?: Partial<Pick<APIGuildMember, "nick" | "roles" | "joined_at" | "avatar">> | null,
): Member => ({
  id: user.id,
  names: [inServer?.nick, user.global_name, user.username],
  bot: user.bot ?? false,
  avatar: user.avatar ?? null,
  place: placeFrom(server, inServer),
});

export const placeFrom = (
  server: string,
  inServer: Parameters<typeof memberFrom>[2],
): Member["place"] =>
  inServer?.roles && {
    server,
    roles: inServer.roles,
    joinedAt: Date.parse(inServer.joined_at ?? "") || 0,
    avatar: inServer.avatar ?? null,
  };

/** The avatar that Discord shows for someone who has chosen none. */
export const defaultAvatarOf = (user: string): string =>
  `${CDN}/embed/avatars/${(BigInt(user) >> 22n) % 6n}.png`;

export function reportOf({ id, avatar, place }: Member): MemberReport | undefined {
  if (avatar === undefined) return undefined;
  const addressOf = (folder: string, hash: string | null): string | undefined =>
    hash && /^\w{1,64}$/.test(hash) ? `${CDN}/${folder}/${hash}.png` : undefined;
  return {
    accountCreatedAt: createdAtOf(id),
    avatarUrl: addressOf(`avatars/${id}`, avatar),
    place: place && {
      server: place.server,
      roles: [...place.roles],
      joinedAt: place.joinedAt || undefined,
      avatarUrl: addressOf(`guilds/${place.server}/users/${id}/avatars`, place.avatar),
    },
  };
}

export const isSnowflake = (text: string): boolean => /^[1-9]\d{16,19}$/.test(text);

export const Snowflake = z.string().refine(isSnowflake, "an id of Discord's has 17 to 20 digits");

/** The first of a member's names of which something is left once it is made to fit `Name`. */
export function nameOf({ id, names }: Member): string {
  for (const name of names) {
    const line = (name ?? "")
      .replace(/\s+/gu, " ")
      .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "");
    const parts = [...graphemes.segment(line)].map(({ segment }) => segment);
    for (; parts.length > 0; parts.pop()) {
      const fitted = Name.safeParse(parts.join(""));
      if (fitted.success) return fitted.data;
    }
  }
  return id;
}

/** By player id, the members who have used the bot, as opposed to being named or imported. */
export const botUsers = defineDocument({
  kind: "built_in_discord_user",
  version: 1,
  schema: z.literal(true),
});

const findMember = query({
  name: "find_member",
  summary:
    "Tells whether a member is a player and has used the bot, and which language they chose.",
  access: "system",
  input: z.strictObject({ player: z.string(), report: MemberReport.optional() }),
  result: z
    .object({
      name: z.string(),
      locale: z.enum(LOCALES).optional(),
      usesBot: z.boolean(),
      isOutdated: z.boolean(),
      user: z.string().optional(),
    })
    .optional(),
  async run(ctx, { player, report }) {
    const [[subject], usesBot = false, stored, user] = await Promise.all([
      ctx.subjects([playerKey(player)]),
      ctx.get(botUsers, player),
      ctx.get(members, player),
      userOfPlayer(ctx, player),
    ]);
    const known = report?.place && stored?.servers[report.place.server];
    const isOutdated =
      !!report &&
      (holdsNews(stored, report, ctx.now) || (!!known && needsRolesConfirmed(ctx, known)));
    return subject && { ...subject, usesBot, isOutdated, user };
  },
});

export const enrolMember = command({
  name: "enrol_member",
  summary: "Creates the player of a Discord member, or brings what is known of them up to date.",
  access: "system",
  createsPlayer: true,
  input: z.strictObject({
    user: z.string(),
    name: Name,
    usesBot: z.boolean(),
    report: MemberReport.optional(),
  }),
  result: z.object({ isOutdated: z.boolean() }),
  async run(ctx, { user, name, usesBot, report }) {
    // They may have linked Discord to a player since this one's id was worked out.
    if ((await playerOfUser(ctx, user)) !== ctx.player) return { isOutdated: true };
    const [known] = await ctx.subjects([ctx.self]);
    if (!known) await ctx.createSubject({ name, origin: "discord" });
    else if (known.name === user) await ctx.updateSubject({ name });
    // A linked player who was deleted comes back under their id, and is linked again.
    if ((await userOfPlayer(ctx, ctx.player)) === undefined) {
      const identity = { id: identityId(DISCORD, user), provider: DISCORD, subject: user };
      await addIdentity(ctx, ctx.player, identity);
    }
    if (usesBot) ctx.put(botUsers, ctx.player, true);
    if (report) await storeReport(ctx, report);
    return { isOutdated: false };
  },
});

export const chooseLanguage = command({
  name: "choose_language",
  summary: "Sets the language of a member's private screens.",
  access: "self",
  whileFrozen: true,
  input: z.strictObject({ locale: z.enum(LOCALES) }),
  async run(ctx, { locale }) {
    await ctx.updateSubject({ locale });
    return {};
  },
});

export const localeOf = async (
  engine: Engine,
  realm: string,
  player: string,
): Promise<Locale | undefined> =>
  (await engine.call(findMember, { player }, { realm, caller: SYSTEM }))?.locale;

export const hasUsedBot = async (engine: Engine, realm: string, player: string): Promise<boolean> =>
  (await engine.call(findMember, { player }, { realm, caller: SYSTEM }))?.usesBot ?? false;

/**
 * Makes sure that a member is a player of the realm, and that `memberOf` is current. It writes only
 * when something has changed. With `create: false`, someone who is no player stays so. Returns their
 * player's id, and the language they chose, if any.
 */
export async function enrol(
  engine: Engine,
  realm: string,
  member: Member,
  { usesBot = false, create = true } = {},
): Promise<{ player: string; locale?: Locale }> {
  const user = member.id;
  const player = await playerOfUser(documentsOf(engine, realm), user);
  const report = reportOf(member);
  const known = await engine.call(findMember, { player, report }, { realm, caller: SYSTEM });
  if (!known && !create) return { player };
  // An import that had no names left the id in place of one.
  const isNamed = known && (known.name !== user || nameOf(member) === user);
  if (!isNamed || known.isOutdated || !known.user || (usesBot && !known.usesBot)) {
    const input = { user, name: nameOf(member), usesBot, report };
    const { result } = await engine.call(enrolMember, input, { realm, caller: SYSTEM, player });
    if (result.isOutdated) return enrol(engine, realm, member, { usesBot, create });
  }
  return { player, locale: known?.locale };
}

export async function noteDeparture(
  engine: Engine,
  realm: string,
  server: string,
  user: string,
): Promise<void> {
  const player = await playerOfUser(documentsOf(engine, realm), user);
  if (!(await engine.call(findMember, { player }, { realm, caller: SYSTEM }))) return;
  await engine.call(recordDeparture, { server }, { realm, caller: SYSTEM, player });
}

/** Stores those of a server's role names that are new to the realm. */
export async function noteRoles(
  engine: Engine,
  realm: string,
  server: string,
  roles: readonly { id: string; name: string }[],
): Promise<void> {
  const known = await findRoles.run(await engine.peek(realm), { ids: roles.map(({ id }) => id) });
  const changed = roles.filter(({ id, name }) => known[id]?.name !== name);
  const names = Object.fromEntries(changed.map(({ id, name }) => [id, name]));
  if (changed.length > 0)
    await engine.call(recordRoles, { server, names }, { realm, caller: SYSTEM });
}
