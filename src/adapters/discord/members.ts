import { z } from "zod";
import { command, defineDocument, LOCALES, Name, playerKey } from "../../engine/index.ts";
import { query, SYSTEM, type Engine, type Locale } from "../../engine/index.ts";

const graphemes = new Intl.Segmenter();

/** Someone in a Discord server. */
export interface Member {
  id: string;
  /** What they go by, the best first: nickname, display name, username. */
  names: readonly (string | null | undefined)[];
  bot: boolean;
}

export const isSnowflake = (text: string): boolean => /^[1-9]\d{16,19}$/.test(text);

export const Snowflake = z.string().refine(isSnowflake, "an id of Discord's has 17 to 20 digits");

export const playerOf = (user: string): string => `discord:${user}`;

/** Undefined for a player who is not from Discord. */
export const userOf = (player: string): string | undefined =>
  /^discord:(\d{17,20})$/.exec(player)?.[1];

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
  kind: "discord_user",
  version: 1,
  schema: z.literal(true),
});

const findMember = query({
  name: "find_member",
  summary:
    "Tells whether a member is a player and has used the bot, and which language they chose.",
  access: "system",
  input: z.strictObject({ player: z.string() }),
  result: z
    .object({ name: z.string(), locale: z.enum(LOCALES).optional(), usesBot: z.boolean() })
    .optional(),
  async run(ctx, { player }) {
    const [[subject], usesBot = false] = await Promise.all([
      ctx.subjects([playerKey(player)]),
      ctx.get(botUsers, player),
    ]);
    return subject && { ...subject, usesBot };
  },
});

export const enrolMember = command({
  name: "enrol_member",
  summary: "Creates the player of a Discord member, or names one who goes by their id.",
  access: "system",
  createsPlayer: true,
  input: z.strictObject({ name: Name, usesBot: z.boolean() }),
  async run(ctx, { name, usesBot }) {
    const [known] = await ctx.subjects([ctx.self]);
    if (!known) await ctx.createSubject({ name, origin: "discord" });
    else if (known.name === userOf(ctx.player)) await ctx.updateSubject({ name });
    if (usesBot) ctx.put(botUsers, ctx.player, true);
    return {};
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

/** Makes sure that a member is a player of the realm. Returns the language they chose, if any. */
export async function enrol(
  engine: Engine,
  realm: string,
  member: Member,
  { usesBot = false } = {},
): Promise<Locale | undefined> {
  const player = playerOf(member.id);
  const known = await engine.call(findMember, { player }, { realm, caller: SYSTEM });
  // An import that had no names left the id in place of one.
  const isNamed = known && (known.name !== member.id || nameOf(member) === member.id);
  if (!isNamed || (usesBot && !known.usesBot)) {
    const input = { name: nameOf(member), usesBot };
    await engine.call(enrolMember, input, { realm, caller: SYSTEM, player });
  }
  return known?.locale;
}
