import { levelOf, playerKey, toInstant, type QueryContext } from "guildhall/sdk";
import { friendCodes } from "../../chat/index.ts";
import { imagesOf } from "../portraits/index.ts";
import { relationTo, type Tie } from "./rules/circle.ts";
import type { Person, TiedPerson } from "./schemas.ts";
import { circleOf } from "./state.ts";

/** Others as the player sees them. Those who were deleted are left out. */
export async function viewPeople(ctx: QueryContext, ids: readonly string[]): Promise<Person[]> {
  const own = { id: ctx.player, circle: await circleOf(ctx) };
  const keys = ids.map(playerKey);
  const players = await ctx.subjects(keys);
  const images = await imagesOf(ctx, keys, players);
  const codes = await ctx.getMany(friendCodes, ids);
  return ids.flatMap((id, at) => {
    const player = players[at];
    if (!player) return [];
    const { name, equipped, stats } = player;
    const { level } = levelOf(ctx.content.levels, stats.xp ?? 0);
    const relation = relationTo(own, id);
    return { id, name, level, equipped, image: images[at], code: codes[at], relation };
  });
}

export const viewPerson = async (ctx: QueryContext, id: string): Promise<Person> =>
  (await viewPeople(ctx, [id]))[0] as Person;

export async function viewTies(ctx: QueryContext, ties: readonly Tie[]): Promise<TiedPerson[]> {
  const times = new Map(ties.map(({ id, at }) => [id, at]));
  const people = await viewPeople(ctx, [...times.keys()]);
  return people.map((person) => ({ ...person, since: toInstant(times.get(person.id) ?? 0) }));
}
