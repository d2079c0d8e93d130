// A new player's first quarter of an hour, which the days of a run are too coarse to show.
import type { Habit } from "guildhall/sdk";
import { levelOf, MINUTE } from "../engine/index.ts";
import type { Milestone, OpeningOutcome, Scale } from "./outcome.ts";
import type { Player } from "./population.ts";
import { SimulatedRealm, type Rules, type Simulation } from "./realm.ts";
import { median } from "./statistics.ts";

const OPENING_MINUTES = 15;

/** Enough to show how luck spreads, at a small share of a run's commands. */
const MOST_NEWCOMERS = 30;

type Opening = NonNullable<Habit["opening"]>;
type Progress = Record<"level" | "medals" | "choices", number>;

const MILESTONES: [name: string, of: keyof Progress, goal: number][] = [
  ["a first choice", "choices", 1],
  ["a first medal", "medals", 1],
  ["three medals", "medals", 3],
  ["level 2", "level", 2],
  ["level 3", "level", 3],
];

function milestoneOf(name: string, minutes: number[]): Milestone {
  const reached = minutes.filter(Number.isFinite);
  return {
    name,
    reachedBy: reached.length,
    medianMinute: median(minutes),
    lastMinute: reached.length > 0 ? Math.max(...reached) : null,
  };
}

async function watch(realm: SimulatedRealm, opening: Opening): Promise<Milestone[]> {
  const { content, totals, players, now }: Simulation = realm.simulation;
  const start = now();
  const follow = (player: Player): { minutes: number[]; takeTurn(): Promise<void> } => {
    const turns = opening.play(player);
    const minutes = MILESTONES.map(() => Infinity);
    let choices = 0;
    return {
      minutes,
      async takeTurn() {
        if ((await turns.next()).value === true) choices++;
        const { level } = levelOf(content.levels, totals.xp(player.key));
        const progress = { level, choices, medals: totals.unlocks.get(player.key)?.size ?? 0 };
        for (const [index, [, of, goal]] of MILESTONES.entries()) {
          if (progress[of] >= goal && minutes[index] === Infinity) {
            minutes[index] = (now() - start) / MINUTE;
          }
        }
      },
    };
  };

  const newcomers = players.map(follow);
  while (now() < start + OPENING_MINUTES * MINUTE) {
    await realm.playTurn(() => Promise.all(newcomers.map((each) => each.takeTurn())));
  }
  return MILESTONES.map(([name], index) =>
    milestoneOf(
      name,
      newcomers.map(({ minutes }) => minutes[index] ?? Infinity),
    ),
  );
}

/** Each game that has an opening is played in a new realm, so that the run's figures are untouched. */
export async function playOpenings(
  run: Rules & Scale,
  habits: readonly Habit[],
): Promise<OpeningOutcome[]> {
  const players = Math.min(run.players, MOST_NEWCOMERS);
  const outcomes: OpeningOutcome[] = [];
  for (const index of habits.keys()) {
    if (!habits[index]?.opening) continue;
    const realm = new SimulatedRealm(run, { ...run, players });
    try {
      await realm.open();
      const opening = realm.totals.habits[index]?.opening as Opening;
      outcomes.push({ game: opening.name, players, milestones: await watch(realm, opening) });
    } finally {
      await realm.engine.close();
    }
  }
  return outcomes;
}
