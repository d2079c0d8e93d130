import { command, effect, query, z } from "guildhall/sdk";
import { assignFriendCode, friendCodes } from "../../chat/index.ts";

const Code = z.object({ code: z.string().describe("Such as `K7QM-X2PD`.") });

const findCode = query({
  name: "find_own_friend_code",
  summary: "Reads a player's friend code, if they have one.",
  access: "self",
  uses: [friendCodes],
  result: Code.partial(),
  run: async (ctx) => ({ code: await ctx.get(friendCodes, ctx.player) }),
});

export const assignCode = command({
  name: "assign_own_friend_code",
  summary: "Gives a player a friend code, unless they have one.",
  access: "system",
  whileFrozen: true,
  result: Code,
  run: async (ctx) => ({ code: await assignFriendCode(ctx) }),
});

/** A code is made when it is first read, so that joining and importing players cost no more. */
export const readCode = effect({
  name: "read_friend_code",
  summary: "Reads the code by which others can find a player. It never changes.",
  route: "GET /v1/players/{id}/friend-code",
  access: "self",
  result: Code,
  async run(ctx) {
    const { code } = await ctx.call(findCode, {});
    return code ? { code } : (await ctx.callAsServer(assignCode, {}, ctx.player)).result;
  },
});
