import type { Habit, Stage } from "../stage.ts";
import { adventure } from "./adventure.ts";
import { cookies } from "./cookies.ts";
import { events } from "./events.ts";
import { guilds } from "./guilds.ts";
import { hokm } from "./hokm.ts";
import { quests } from "./quests.ts";
import { saucer } from "./saucer.ts";
import { shop } from "./shop.ts";
import { strike } from "./strike.ts";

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
