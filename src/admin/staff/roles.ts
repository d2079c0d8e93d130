import { command, defineDocument, paging, playerKey, query, Refusal } from "guildhall/sdk";
import { schemas, toInstant, z, type CommandContext, type QueryContext } from "guildhall/sdk";
import { isSaved, requireFullRights, STAFF_LIST, STAFF_ROLES } from "../../engine/index.ts";
import { staffMembers, type StaffRole } from "../../engine/index.ts";

export const Role = z.enum(STAFF_ROLES);

export const OWNER_LINK = "current";

/** The realm's one unspent link to ownership. */
export const ownerLinks = defineDocument({
  kind: "owner_link",
  version: 1,
  schema: z.object({ hash: z.string(), expiresAt: z.number() }),
});

/** A lent role runs out by itself, so the realm cannot count on it. */
const ownsForGood = (member?: { role: StaffRole; lent?: boolean }): boolean =>
  member?.role === "owner" && !member.lent;

export async function hasOwner(ctx: QueryContext, besides?: string): Promise<boolean> {
  const others = (await ctx.listAll(STAFF_LIST)).filter((id) => id !== besides);
  return (await ctx.getMany(staffMembers, others)).some(ownsForGood);
}

/** Refuses when the player is the only owner. Its command must run `alone`, to see every other. */
export async function keepLastOwner(ctx: CommandContext): Promise<void> {
  const isOwner = ownsForGood(await ctx.get(staffMembers, ctx.player));
  if (isOwner && !(await hasOwner(ctx, ctx.player))) throw new Refusal("last_owner");
}

/** With no role, the player leaves the staff. */
export async function setRole(ctx: CommandContext, role: StaffRole | undefined): Promise<void> {
  requireFullRights(ctx.caller);
  if (role !== "owner") await keepLastOwner(ctx);
  const before = await ctx.get(staffMembers, ctx.player);
  // A link that an earlier start printed may still lie in a log.
  if (role === "owner") ctx.remove(ownerLinks, OWNER_LINK);
  if (role) ctx.put(staffMembers, ctx.player, { role, since: before?.since ?? ctx.now });
  else ctx.remove(staffMembers, ctx.player);
  ctx.notify(ctx.player, "staff_role", { role: role ?? null });
}

export const readRole = query({
  name: "read_role",
  summary: "Tells a player's staff role.",
  route: "GET /v1/players/{id}/role",
  access: "self",
  uses: [staffMembers],
  result: z.object({ role: Role.nullable() }),
  async run(ctx) {
    const member = ctx.caller.noStaffRights ? undefined : await ctx.get(staffMembers, ctx.player);
    return { role: member?.role ?? null };
  },
});

export const listStaff = query({
  name: "list_staff",
  summary: "Lists the realm's staff, owners first.",
  route: "GET /v1/staff/members",
  access: "staff",
  role: "moderator",
  input: paging.Request,
  result: paging.pageOf(
    z.object({
      id: z.string(),
      name: z.string(),
      role: Role,
      since: schemas.Instant,
      saved: z.boolean().describe("False for a guest who has no way to sign in again."),
      frozen: z.boolean().optional().describe("True while staff keep the player from playing."),
      lent: z.boolean().describe("Discord gave the role for a while, and takes it back."),
    }),
  ),
  async run(ctx, page) {
    const { data: ids, next } = paging.paginate(await ctx.listAll(STAFF_LIST), page);
    const members = await ctx.getMany(staffMembers, ids);
    const players = await ctx.subjects(ids.map(playerKey));
    const data = ids.flatMap((id, index) => {
      const [member, player] = [members[index], players[index]];
      if (!member || !player) return [];
      const { role, since, lent = false } = member;
      const { name, frozen } = player;
      return { id, name, role, since: toInstant(since), saved: isSaved(player), frozen, lent };
    });
    return { data, next };
  },
});

export const appoint = command({
  name: "appoint_staff",
  summary: "Gives a player a staff role, in place of any other. The last owner stays one.",
  route: "PUT /v1/staff/members/{id}",
  access: "staff",
  role: "owner",
  input: z.strictObject({ role: Role, reason: schemas.StaffReason }),
  run: (ctx, { role }) => setRole(ctx, role).then(() => ({})),
});

export const dismiss = command({
  name: "dismiss_staff",
  summary: "Takes a player off the staff, unless they are the last owner.",
  route: "DELETE /v1/staff/members/{id}",
  access: "staff",
  role: "owner",
  input: z.strictObject({ reason: schemas.StaffReason }),
  async run(ctx) {
    if (!(await ctx.get(staffMembers, ctx.player))) {
      throw new Refusal("not_staff", { player: (await ctx.subject()).name });
    }
    await setRole(ctx, undefined);
    return {};
  },
});
