import type { Habit, Stage } from "./stage.ts";
import { adventure } from "../games/adventure/simulate.ts";
import { cookies } from "../games/saucer/cookies/simulate.ts";
import { events } from "../platform/realm/simulate.ts";
import { guilds } from "../games/adventure/guilds/simulate.ts";
import { hokm } from "../games/hokm/simulate.ts";
import { quests } from "../platform/quests/simulate.ts";
import { saucer } from "../games/saucer/simulate.ts";
import { shop } from "../platform/shop/simulate.ts";
import { strike } from "../games/saucer/strike/simulate.ts";

/** By the feature that each needs, in the order in which a visit goes through them. */
const HABITS: Record<string, (stage: Stage) => Habit> = {
  realm: events,
  adventure,
  cookies,
  saucer,
  hokm,
  strike,
  guilds,
  quests,
  shop,
};

/** The habits that have turns to `play`. */
export const GAMES = ["adventure", "saucer", "hokm"];

export const habitsOf = (stage: Stage): Map<string, Habit> =>
  new Map(
    Object.entries(HABITS)
      .filter(([feature]) => stage.content.features.some(({ id }) => id === feature))
      .map(([feature, make]) => [feature, make(stage)]),
  );
