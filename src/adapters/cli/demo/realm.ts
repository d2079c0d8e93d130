import type { DemoContext, DemoScript, FeatureDefinition } from "guildhall/sdk";
import { chance, DAY, effect, idOf, pick } from "../../../engine/index.ts";
import { seededRandom, type Feature } from "../../../engine/index.ts";
import { createGuildhall, knownFeatures, type Guildhall } from "../../../guildhall.ts";
import { identities } from "./identities.ts";
import { demoPlayer } from "./player.ts";
import { liveOps } from "./live-ops.ts";

/** The scripts of the built-in features and then of any others, in their order. */
const scriptsOf = (own: readonly FeatureDefinition[]): DemoScript[] => [
  ...knownFeatures(own).flatMap(({ demo }: FeatureDefinition) => demo ?? []),
  identities,
  liveOps,
];

export interface Demo extends DemoContext {
  readonly scripts: readonly DemoScript[];
}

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
    access: "system",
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

async function sit(context: Demo, bot = pick(context.random, context.bots)): Promise<void> {
  for (const script of context.scripts) await script.play?.(bot, context);
}

export async function tick(context: Demo): Promise<void> {
  await sit(context);
  for (const script of context.scripts) await script.tick?.(context);
}

/** Plays the past days on a clock that runs behind, and catches up with the real one. */
async function fill(
  hall: Guildhall,
  context: Demo,
  clock: { behind: number },
  sittings: number,
): Promise<void> {
  for (const script of context.scripts) await script.open?.(context);
  for (let left = sittings - 1; left >= 0; left--) {
    const { bots, random } = context;
    const present = bots.filter((_bot, index) => chance(random, 1 - (0.7 * index) / bots.length));
    await Promise.all(present.map((bot) => sit(context, bot)));
    clock.behind = (DAYS * DAY * left) / sittings;
    await hall.engine.fireTimers();
  }
  for (const script of context.scripts) await script.finish?.(context);
}

export interface DemoOptions {
  data: string;
  /** Plugins, whose `demo` scripts are played too. */
  features?: readonly FeatureDefinition[];
  now?: () => number;
  /** How often the bots sit down to play in the simulated days. */
  sittings?: number;
  onError?: (error: unknown) => void;
}

/** Opens a realm in an empty folder, and lets simulated players fill it. */
export async function playDemo(options: DemoOptions): Promise<{ hall: Guildhall; context: Demo }> {
  const { data, now = Date.now, sittings = SITTINGS, onError, features = [] } = options;
  const scripts = scriptsOf(features);
  const clock = { behind: DAYS * DAY };
  const welcome = async (player: string): Promise<void> => {
    for (const script of context.scripts) await script.welcome?.(demoPlayer(hall, player), context);
  };
  const hall = await createGuildhall({
    data,
    now: () => now() - clock.behind,
    // Nothing is at stake in a demo, and its past should not depend on luck.
    random: seededRandom(2),
    content: {
      ...liveOps.content,
      settings: Object.fromEntries(
        scripts.flatMap((script) => Object.entries(script.settings ?? {})),
      ),
    },
    features: [...features, demoFeature(welcome)],
    onError,
  });
  const names = [...NAMES, ...PERSIAN_NAMES];
  const bots = names.map((_name, index) => demoPlayer(hall, `bot-${index + 1}`));
  const context: Demo = { scripts, bots, random: seededRandom(1) };

  try {
    for (const [index, name] of names.entries()) {
      await bots[index]?.attempt("PUT /v1/players/{id}", { name });
    }
    await fill(hall, context, clock, sittings);
    return { hall, context };
  } catch (error) {
    await hall.close();
    throw error;
  }
}
