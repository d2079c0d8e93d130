import { command, schemas, z } from "guildhall/sdk";
import { tellMembers } from "../news.ts";
import { nameKey } from "../rules/roster.ts";
import { GUILD, guildNames, loadGuild, claimName } from "../state.ts";
import { dissolve } from "./members.ts";

export const renameGuild = command({
  name: "rename_guild",
  summary: "Changes a guild's name.",
  route: "PUT /v1/staff/guilds/{guild}/name",
  access: "staff",
  role: "moderator",
  input: z.strictObject({
    guild: schemas.Reference,
    name: schemas.Name,
    reason: schemas.StaffReason,
  }),
  async run(ctx, { guild: id, name }) {
    const { key, guild } = await loadGuild(ctx, id);
    const was = (await ctx.subject(key)).name;
    ctx.remove(guildNames, nameKey(was));
    await claimName(ctx, id, name);
    await ctx.updateSubject({ name }, key);
    await ctx.noteInStaffLog({ was });
    tellMembers(ctx, guild);
    return {};
  },
});

export const dissolveGuild = command({
  name: "dissolve_guild",
  summary: "Ends a guild for good, with its bank, its banners and any raid.",
  route: "DELETE /v1/staff/guilds/{guild}",
  access: "staff",
  input: z.strictObject({ guild: schemas.Reference, reason: schemas.StaffReason }),
  async run(ctx, { guild: id }) {
    const seat = await loadGuild(ctx, id);
    const { name } = await ctx.subject(seat.key);
    await ctx.noteInStaffLog({ name });
    await dissolve(ctx, seat);
    for (const member of seat.guild.members) ctx.setMembership(GUILD, member.id);
    tellMembers(ctx, seat.guild, { what: "dissolved", name });
    return {};
  },
});
