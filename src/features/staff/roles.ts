import { z } from "zod";
import { Nothing, query, STAFF_ROLES, staffMembers } from "../../engine/index.ts";

export const readRole = query({
  name: "read_role",
  summary: "Tells a player's staff role.",
  route: "GET /v1/players/{id}/role",
  access: "self",
  uses: [staffMembers],
  input: Nothing,
  result: z.object({ role: z.enum(STAFF_ROLES).nullable() }),
  run: async (ctx) => ({ role: (await ctx.get(staffMembers, ctx.player))?.role ?? null }),
});
