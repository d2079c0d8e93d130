import { settingsOf } from "../engine/index.ts";
import { cookieSettings, readVault } from "../games/saucer/cookies/index.ts";
import { findingsOf } from "./findings.ts";
import { flowsOf, returnsOf } from "./flows.ts";
import { Affording, goalsOf } from "./goals.ts";
import type { CurrencyOutcome, Outcome, Scale, VaultOutcome } from "./outcome.ts";
import type { Player, Stage } from "./stage.ts";
import { byKind, gini, median, richestTenth } from "./statistics.ts";
import { REALM, World, type Rules } from "./world.ts";

export interface Run extends Rules, Scale {
  label: string;
  onDay?(day: number): void;
}

/** Takes a reading at the end of each day, and sums them up at the end of the run. */
interface Gauge<T> {
  closeDay(): void;
  read(): T;
}

function currencyGauge(stage: Stage, id: string, name: string): Gauge<CurrencyOutcome> {
  const { books, content, players } = stage;
  const series = { supply: [] as number[], gini: [] as number[] };
  const heldBy = (some: readonly Player[]): number[] =>
    some.map(({ key }) => books.balance(key, id));
  return {
    closeDay() {
      series.supply.push(books.supply(id));
      series.gini.push(gini(heldBy(players)));
    },
    read: () => ({
      ...{ id, name, ...flowsOf(content, books, id), ...series },
      richestTenth: richestTenth(heldBy(players)),
      medianBalance: byKind((kind) => median(heldBy(players.filter((p) => p.kind === kind)))),
    }),
  };
}

/** It is also read after every turn, since a day's low may last only until the next wager. */
function vaultGauge(world: World): Gauge<VaultOutcome> & { look(): Promise<void> } {
  const opening = settingsOf(world.stage.content, cookieSettings).vaultOpening;
  const series = { lowestFree: [] as number[], jackpot: [] as number[] };
  let latest = { free: opening, jackpot: 0 };
  let lowest = opening;
  return {
    async look() {
      latest = await world.engine.call(readVault, {}, REALM);
      lowest = Math.min(lowest, latest.free);
    },
    closeDay() {
      series.lowestFree.push(lowest);
      series.jackpot.push(latest.jackpot);
      lowest = latest.free;
    },
    read: () => ({ opening, ...series, refusedWagers: world.refusals.vault_too_low ?? 0 }),
  };
}

async function observe(world: World, run: Run): Promise<Outcome> {
  const { stage } = world;
  const { content, books, players } = stage;
  const currencies = [...content.currencies.values()].map(({ id, name }) =>
    currencyGauge(stage, id, name.en),
  );
  const vault = content.settings.has(cookieSettings.id) ? vaultGauge(world) : undefined;
  const affording = new Affording(stage);

  for (let day = 0; day <= run.days; day++) {
    if (day > 0) await world.playDay(day, async () => vault?.look());
    for (const gauge of [...currencies, vault, affording]) gauge?.closeDay();
    run.onDay?.(day);
  }

  const outcome = {
    ...{ label: run.label, players: run.players, days: run.days, seed: run.seed },
    population: byKind((kind) => ({
      count: players.filter((player) => player.kind === kind).length,
      ...content.simulation.players[kind],
    })),
    commands: world.commands,
    refusals: world.refusals,
    currencies: currencies.map((gauge) => gauge.read()),
    vault: vault?.read() ?? null,
    returns: returnsOf(content, books),
    ...(await goalsOf(stage, affording, (question) => world.engine.call(question, {}, REALM))),
  };
  return { ...outcome, findings: findingsOf(content, outcome) };
}

/** Plays a population through the real engine, on a store in memory and a seeded clock. */
export async function simulate(run: Run): Promise<Outcome> {
  const world = new World(run, run);
  try {
    await world.open();
    return await observe(world, run);
  } finally {
    await world.engine.close();
  }
}
