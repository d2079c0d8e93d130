import { command, FORMER_PLAYER, idOf, paging, query, schemas } from "guildhall/sdk";
import { texts, toInstant, z, type QueryContext } from "guildhall/sdk";
import { isSwitchedOff } from "../../engine/index.ts";

const BadgeView = z.object({
  badge: z
    .object({
      id: z.string(),
      name: z.string(),
      description: z.string().optional(),
      category: z.string(),
      rarity: z.string(),
      icon: z.string(),
      manual: z.boolean(),
    })
    .nullable()
    .describe("Null for a hidden badge that nobody has found."),
  owner: z
    .object({
      id: z.string().nullable().describe("Null when the owner is gone."),
      name: z.string(),
      at: schemas.Instant,
    })
    .nullable(),
});
export type BadgeView = z.output<typeof BadgeView>;

/** The blanks come last, since a blank's neighbours would hint at what it is. */
async function viewBadges(ctx: QueryContext): Promise<BadgeView[]> {
  const badges = (await ctx.badges()).filter(
    ({ achievement, owner }) =>
      owner ??
      !(achievement.retired || isSwitchedOff(ctx.content, `achievements.${achievement.id}`)),
  );
  const owners = await ctx.subjects(badges.map(({ owner }) => owner?.subject ?? ""));
  const views = badges.map(({ achievement, owner }, index): BadgeView => {
    if (achievement.hidden && !owner) return { badge: null, owner: null };
    const { id, name, description, category, rarity, icon, manual } = achievement;
    const texts = { name: name[ctx.locale], description: description?.[ctx.locale] };
    return {
      badge: { id, ...texts, category, rarity, icon, manual },
      owner: owner
        ? {
            id: owners[index] ? idOf(owner.subject) : null,
            name: owners[index]?.name ?? FORMER_PLAYER[ctx.locale],
            at: toInstant(owner.at),
          }
        : null,
    };
  });
  return views.sort((a, b) => Number(!a.badge) - Number(!b.badge));
}

export const readBadges = query({
  name: "read_badges",
  summary: "Lists the realm's badges, each with its one owner.",
  route: "GET /v1/badges",
  access: "member",
  input: paging.Request,
  result: paging.pageOf(BadgeView),
  run: async (ctx, page) => paging.paginate(await viewBadges(ctx), page),
});

export const readAllBadges = query({
  name: "read_all_badges",
  summary: "Lists the realm's badges in one piece, for a screen to page through.",
  access: "member",
  result: z.array(BadgeView),
  run: viewBadges,
});

export const defineBadge = command({
  name: "define_badge",
  summary: "Makes a manual badge, which needs no rule, or changes how one looks.",
  route: "PUT /v1/badges/{badge}",
  access: "staff",
  input: z.strictObject({
    badge: schemas.ContentId,
    name: schemas.line(64),
    description: schemas.line(200).optional(),
    icon: z
      .string()
      .regex(/^[a-z0-9-]{1,64}$/, "use the name of a game-icons icon")
      .default("ribbon-medal"),
    rarity: schemas.ContentId.default("legendary"),
    hidden: z.boolean().default(false),
    reason: schemas.StaffReason,
  }),
  async run(ctx, { badge, name, description, icon, rarity, hidden }) {
    await ctx.defineBadge(badge, {
      icon,
      rarity,
      hidden,
      name: texts.inEveryLocale(() => name),
      description: description === undefined ? undefined : texts.inEveryLocale(() => description),
    });
    return {};
  },
});

export const awardBadge = command({
  name: "award_badge",
  summary: "Awards a manual badge.",
  route: "POST /v1/players/{id}/badges",
  access: "staff",
  scope: "grants",
  input: z.strictObject({ badge: schemas.ContentId, reason: schemas.StaffReason }),
  async run(ctx, { badge }) {
    await ctx.award(badge);
    const awarded = (await ctx.badges()).find(({ achievement }) => achievement.id === badge);
    await ctx.noteInStaffLog({ name: awarded?.achievement.name[ctx.locale] ?? badge });
    return {};
  },
});
