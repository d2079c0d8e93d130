import { readPlayer, type Habit, type SimulatedPlayer } from "guildhall/sdk";
import { findingsOf } from "./findings.ts";
import { flowsOf } from "./flows.ts";
import { Affording, goalsOf } from "./goals.ts";
import { playOpenings } from "./opening.ts";
import type { CurrencyOutcome, Outcome, Scale, VaultOutcome } from "./outcome.ts";
import { byKind, gini, median, richestTenth, sum } from "./statistics.ts";
import { REALM, SimulatedRealm, type Rules, type Simulation } from "./realm.ts";

export interface Run extends Rules, Scale {
  label: string;
  onDay?(day: number): void;
}

/** Takes a reading at the end of each day, and sums them up at the end of the run. */
interface Gauge<T> {
  closeDay(): void;
  read(): T;
}

/** By a player's key, their balances with the refills that have come since their last entry. */
type Refilled = Map<string, Record<string, number>>;

async function readRefilled({ simulation, engine }: SimulatedRealm, into: Refilled): Promise<void> {
  const { content, players, totals } = simulation;
  if (content.refilling.length === 0) return;
  for (const { id, key } of players) {
    const { balances } = await engine.call(readPlayer, {}, { ...REALM, player: id });
    into.set(key, balances);
    for (const each of content.refilling) totals.noteHeld(key, each, balances[each] ?? 0);
  }
}

function currencyGauge(
  simulation: Simulation,
  refilled: Refilled,
  id: string,
  name: string,
): Gauge<CurrencyOutcome> {
  const { totals, content, players } = simulation;
  const series = { supply: [] as number[], gini: [] as number[] };
  const heldBy = (some: readonly SimulatedPlayer[]): number[] =>
    some.map(({ key }) => refilled.get(key)?.[id] ?? totals.balance(key, id));
  const due = (): number =>
    sum(heldBy(players)) - sum(players.map(({ key }) => totals.balance(key, id)));
  return {
    closeDay() {
      series.supply.push(totals.supply(id) + due());
      series.gini.push(gini(heldBy(players)));
    },
    read: () => ({
      id,
      name,
      ...flowsOf(content, totals, id, due()),
      ...series,
      richestTenth: richestTenth(heldBy(players)),
      medianBalance: byKind((kind) => median(heldBy(players.filter((p) => p.kind === kind)))),
    }),
  };
}

/** It is also read after every turn, since a day's low may last only until the next wager. */
function vaultGauge(
  realm: SimulatedRealm,
  vault: NonNullable<Habit["vault"]>,
): Gauge<VaultOutcome> & { look(): Promise<void> } {
  const { opening, refusal } = vault;
  const series = { lowestFree: [] as number[], jackpot: [] as number[] };
  let latest = { free: opening, jackpot: 0 };
  let lowest = opening;
  return {
    async look() {
      latest = (await vault.read()) ?? latest;
      lowest = Math.min(lowest, latest.free);
    },
    closeDay() {
      series.lowestFree.push(lowest);
      series.jackpot.push(latest.jackpot);
      lowest = latest.free;
    },
    read: () => ({ opening, ...series, refusedWagers: realm.refusals[refusal] ?? 0 }),
  };
}

async function observe(realm: SimulatedRealm, run: Run): Promise<Outcome> {
  const { simulation } = realm;
  const { content, totals, players } = simulation;
  const refilled: Refilled = new Map();
  const currencies = [...content.currencies.values()].map(({ id, name }) =>
    currencyGauge(simulation, refilled, id, name.en),
  );
  const house = totals.habits.find(({ vault }) => vault)?.vault;
  const vault = house && vaultGauge(realm, house);
  const affording = new Affording(simulation);

  for (let day = 0; day <= run.days; day++) {
    if (day > 0) await realm.playDay(day, async () => vault?.look());
    await readRefilled(realm, refilled);
    for (const gauge of [...currencies, vault, affording]) gauge?.closeDay();
    run.onDay?.(day);
  }

  const outcome = {
    label: run.label,
    players: run.players,
    days: run.days,
    seed: run.seed,
    population: byKind((kind) => ({
      count: players.filter((player) => player.kind === kind).length,
      ...content.simulation.players[kind],
    })),
    commands: realm.commands,
    events: [...realm.ownGame.outcomes.values()],
    refusals: realm.refusals,
    currencies: currencies.map((gauge) => gauge.read()),
    vault: vault?.read() ?? null,
    returns: totals.habits
      .flatMap((habit) => habit.returns?.() ?? [])
      .filter(({ paidIn }) => paidIn > 0)
      .sort((a, b) => a.name.localeCompare(b.name, "en")),
    openings: await playOpenings(run, totals.habits),
    ...(await goalsOf(simulation, affording, (question) => realm.engine.call(question, {}, REALM))),
  };
  return { ...outcome, findings: findingsOf(content, outcome) };
}

/** Plays a population through the real engine, on a store in memory and a seeded clock. */
export async function simulate(run: Run): Promise<Outcome> {
  const realm = new SimulatedRealm(run, run);
  try {
    await realm.open();
    return await observe(realm, run);
  } finally {
    await realm.engine.close();
  }
}
