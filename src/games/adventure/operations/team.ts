import { command, find, idOf, Refusal, schemas, unwrap, z } from "guildhall/sdk";
import type { CommandContext, Reaction } from "guildhall/sdk";
import { armIdle, changeMember, teamStrength, withBestTeam } from "../rules/team.ts";
import { adventureSettings } from "../settings.ts";
import { adventurers, loadAdventurer, ownedWeapons, type Adventurer } from "../state.ts";
import { WEAPON_SLOT } from "../weapons.ts";
import { checkAnimal } from "./collecting.ts";

const Changed = z.object({ strength: z.int() });

function keepTeam(ctx: CommandContext, adventurer: Adventurer): z.input<typeof Changed> {
  ctx.put(adventurers, ctx.player, adventurer);
  return { strength: teamStrength(ctx.settings(adventureSettings), adventurer) };
}

async function checkWeapon(ctx: CommandContext, item: string): Promise<void> {
  if (find(ctx.content.items, "item", item).slot !== WEAPON_SLOT) {
    throw new Refusal("wrong_slot", { item, slot: WEAPON_SLOT });
  }
  if (!(await ownedWeapons(ctx)).includes(item)) throw new Refusal("not_owned", { item });
}

export const setTeamMember = command({
  name: "set_team_member",
  summary: "Changes the animal or the weapon in one place of the team.",
  route: "PUT /v1/players/{id}/team/{place}",
  access: "self",
  uses: [adventurers],
  input: z.strictObject({
    place: z.coerce.number<number>().int().describe("From 1 to 3."),
    animal: schemas.Reference.optional(),
    weapon: schemas.Reference.nullable().optional().describe("Null takes the weapon away."),
  }),
  result: Changed,
  async run(ctx, { place, ...change }) {
    checkAnimal(ctx.settings(adventureSettings), change.animal);
    if (change.weapon) await checkWeapon(ctx, change.weapon);
    return keepTeam(ctx, unwrap(changeMember(await loadAdventurer(ctx), place - 1, change)));
  },
});

export const pickBestTeam = command({
  name: "pick_best_team",
  summary: "Fields the player's strongest animals with their strongest weapons.",
  route: "POST /v1/players/{id}/best-team",
  access: "self",
  uses: [adventurers],
  result: Changed,
  async run(ctx) {
    const me = await loadAdventurer(ctx);
    return keepTeam(
      ctx,
      withBestTeam(ctx.settings(adventureSettings), me, await ownedWeapons(ctx)),
    );
  },
});

/** A new weapon, from any source, goes straight to a member with empty hands. */
export const armWithNewWeapon: Reaction = async (ctx, { subject, data }) => {
  if (data.slot !== WEAPON_SLOT) return;
  const player = idOf(subject);
  ctx.put(adventurers, player, armIdle(await loadAdventurer(ctx, player), String(data.item)));
};
