import { chance, DAY, effect, idOf, Nothing, pick } from "../../../engine/index.ts";
import { seededRandom, type Feature } from "../../../engine/index.ts";
import { createGuildhall, type Guildhall } from "../../../guildhall.ts";
import { actorOf, type Act, type Stage } from "./act.ts";
import { adventure } from "../../../games/adventure/demo.ts";
import { funnel } from "../../../admin/economy/demo.ts";
import { hokm } from "../../../games/hokm/demo.ts";
import { plans } from "../../../platform/payments/demo.ts";
import { meetups } from "../../../community/meetups/demo.ts";
import { guilds } from "../../../games/adventure/guilds/demo.ts";
import { liveOps } from "./live-ops.ts";
import { riches } from "../../../platform/wallet/demo.ts";
import { sales } from "../../../platform/sales/demo.ts";
import { saucer } from "../../../games/saucer/demo.ts";
import { staff } from "../../../admin/staff/demo.ts";
import { strike } from "../../../games/saucer/strike/demo.ts";

const ACTS: readonly Act[] = [
  riches,
  plans,
  sales,
  adventure,
  guilds,
  saucer,
  funnel,
  strike,
  hokm,
  meetups,
  liveOps,
  staff,
];

export const DAYS = 6;
const SITTINGS = 48;

const NAMES = [
  ...["Ember", "Thistle", "Quartz", "Juniper", "Nimbus", "Bramble", "Cinder", "Pebble", "Saffron"],
  ...["Zephyr", "Marble", "Lantern", "Clover", "Anvil", "Comet"],
].map((name) => `${name} Bot`);
const PERSIAN_NAMES = ["ربات سیمرغ", "ربات زعفران", "ربات فیروزه"];

/** Its id is what makes the web app say "demo" and show the tour. */
function demoFeature(welcome: (player: string) => Promise<void>): Feature {
  const welcomeVisitor = effect({
    name: "welcome_visitor",
    summary: "Gives a demo's guest enough to try everything.",
    route: undefined,
    access: "system",
    input: Nothing,
    result: Nothing,
    run: ({ player }) => welcome(player).then(() => ({})),
  });
  return {
    id: "demo",
    operations: [welcomeVisitor],
    reactions: {
      joined(ctx, { subject, data }) {
        if (data.origin !== "guest") return;
        const timer = { at: ctx.now, command: welcomeVisitor, input: {}, player: idOf(subject) };
        ctx.schedule(`welcome ${subject}`, timer);
      },
    },
  };
}

async function sit(stage: Stage, actor = pick(stage.random, stage.cast)): Promise<void> {
  for (const act of ACTS) await act.play?.(actor, stage);
}

export async function beat(stage: Stage): Promise<void> {
  await sit(stage);
  for (const act of ACTS) await act.beat?.(stage);
}

/** Plays the past days on a clock that runs behind, and catches up with the real one. */
async function fill(
  hall: Guildhall,
  stage: Stage,
  clock: { behind: number },
  sittings: number,
): Promise<void> {
  for (const act of ACTS) await act.open?.(stage);
  for (let left = sittings - 1; left >= 0; left--) {
    const { cast, random } = stage;
    const present = cast.filter((_actor, index) => chance(random, 1 - (0.7 * index) / cast.length));
    await Promise.all(present.map((actor) => sit(stage, actor)));
    clock.behind = (DAYS * DAY * left) / sittings;
    await hall.engine.fireTimers();
  }
  for (const act of ACTS) await act.finish?.(stage);
}

export interface DemoOptions {
  data: string;
  now?: () => number;
  /** How often the cast sits down to play in the simulated days. */
  sittings?: number;
  onError?: (error: unknown) => void;
}

/** Opens a realm in an empty folder, and lets simulated players fill it. */
export async function playDemo(options: DemoOptions): Promise<{ hall: Guildhall; stage: Stage }> {
  const { data, now = Date.now, sittings = SITTINGS, onError } = options;
  const clock = { behind: DAYS * DAY };
  const welcome = async (player: string): Promise<void> => {
    for (const act of ACTS) await act.welcome?.(actorOf(hall, player), stage);
  };
  const hall = await createGuildhall({
    data,
    now: () => now() - clock.behind,
    content: {
      ...Object.fromEntries(ACTS.flatMap((act) => Object.entries(act.content ?? {}))),
      settings: Object.fromEntries(ACTS.flatMap((act) => Object.entries(act.settings ?? {}))),
    },
    features: [demoFeature(welcome)],
    onError,
  });
  const names = [...NAMES, ...PERSIAN_NAMES];
  const cast = names.map((_name, index) => actorOf(hall, `bot-${index + 1}`));
  const stage: Stage = { cast, random: seededRandom(1) };

  try {
    for (const [index, name] of names.entries()) {
      await cast[index]?.attempt("PUT /v1/players/{id}", { name });
    }
    await fill(hall, stage, clock, sittings);
    return { hall, stage };
  } catch (error) {
    await hall.close();
    throw error;
  }
}
