import { topicChanged, type CommandContext, type Privacy } from "guildhall/sdk";
import { discard, store } from "./course.ts";
import { release } from "./escrow.ts";
import { dismiss, fighterOf } from "./rules/fight.ts";
import { LOBBY_TOPIC } from "./rules/terms.ts";
import { strikeSettings } from "./settings.ts";
import { careers, encounters, type Encounter } from "./state.ts";

/** The others fight on. The commitment stays in the vault, as the rest of the cookies go too. */
async function desert(ctx: CommandContext, encounter: Encounter): Promise<void> {
  const fighter = fighterOf(encounter.fight, ctx.player);
  if (!fighter) return;
  await release(ctx, fighter, "forfeited");
  const first = encounter.fight.party.find((each) => each !== fighter);
  if (!first) {
    discard(ctx, encounter.id);
  } else {
    const fight = dismiss(ctx.settings(strikeSettings), encounter.fight, ctx.player);
    store(ctx, { ...encounter, fight, leader: first.id });
  }
  topicChanged(ctx, LOBBY_TOPIC);
}

export const privacy: Privacy = {
  kept: [careers],
  handled: [encounters],
  async erase(ctx) {
    const { encounter: id, practice, wonOn } = (await ctx.get(careers, ctx.player)) ?? {};
    const encounter = id === undefined ? undefined : await ctx.get(encounters, id);
    if (encounter) await desert(ctx, encounter);
    if (practice !== undefined) discard(ctx, practice);
    // The day of the last win is also that of the last bounty.
    if (wonOn) ctx.put(careers, ctx.player, { wonOn });
    else ctx.remove(careers, ctx.player);
  },
};
