import { command, effect, readPlayer, Refusal, schemas, z } from "guildhall/sdk";
import { PlayerView } from "../../engine/index.ts";

const Naming = z.strictObject({ name: schemas.Name });

export const namePlayer = command({
  name: "name_player",
  summary: "Renames a player, or creates one.",
  access: "self",
  createsPlayer: true,
  input: Naming,
  async run(ctx, { name }) {
    if (ctx.caller.kind === "player" && (await ctx.subject()).frozen) throw new Refusal("frozen");
    if (ctx.caller.kind === "player" || (await ctx.exists(ctx.self)))
      await ctx.updateSubject({ name });
    else await ctx.createSubject({ name, origin: ctx.caller.kind });
    return {};
  },
});

export const savePlayer = effect({
  name: "save_player",
  summary: "Renames a player. With a key, it also creates one.",
  route: "PUT /v1/players/{id}",
  access: "self",
  scope: "players",
  input: Naming,
  result: PlayerView,
  async run(ctx, input) {
    await ctx.call(namePlayer, input);
    return ctx.call(readPlayer, {});
  },
});
