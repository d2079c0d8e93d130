// What one new player has after an hour of ranked Hokm, playing honestly or with new guests who
// throw their matches. It runs the real engine on a simulated clock: `npx tsx bench/collusion.ts`.
import { DocumentCache } from "../src/engine/ledger/storage/documents.ts";
import { Engine, HOUR, SECOND, seededRandom, SYSTEM } from "../src/engine/index.ts";
import type { InputOf, ReplyOf } from "../src/engine/index.ts";
import { phaseOf, type Match } from "../src/games/hokm/rules/match.ts";
import { ordinaryMove } from "../src/games/hokm/rules/ordinary-bot.ts";
import { legalCards, seatToAct, type Move } from "../src/games/hokm/rules/round.ts";
import { think } from "../src/games/hokm/rules/strong-bot.ts";
import { teamOf, type Seat } from "../src/games/hokm/rules/seats.ts";
import { sightOf } from "../src/games/hokm/rules/view.ts";
import { isInPlay, peopleAt, seatOf, tables, visitors } from "../src/games/hokm/state.ts";
import type { RunningTable } from "../src/games/hokm/state.ts";
import { knownFeatures, type Api } from "../src/guildhall.ts";
import { memoryStore } from "../src/adapters/store/memory.ts";
import { ThreadPool } from "../src/adapters/threads/index.ts";

const RUNS = Number(process.argv[2] ?? 20);
const TABLE = "/v1/players/{id}/hokm/tables/{table}";
const MAIN = "main";

interface Plan {
  guests: number;
  /** How long the main player takes over a move. */
  thinkMs: number;
  /** When the guests on the other team give up. */
  forfeits?: (match: Match) => boolean;
  /** Whether a match with no guest to beat is played out, or left at once for another try. */
  playsBots: boolean;
  /** The main player plays as the skilled bot does, and not as the ordinary one. */
  isSkilled?: boolean;
}

const thrown = { guests: 3, thinkMs: 0, playsBots: false };
const PLANS: Record<string, Plan> = {
  "Honest, a second a move": { guests: 0, thinkMs: SECOND, playsBots: true },
  "Honest, at a script's speed": { guests: 0, thinkMs: 0, playsBots: true },
  "Honest and skilled, a second a move": {
    guests: 0,
    thinkMs: SECOND,
    playsBots: true,
    isSkilled: true,
  },
  "Guests forfeit at once": { ...thrown, forfeits: () => true },
  "Guests forfeit after a round": { ...thrown, forfeits: ({ results }) => results.length > 0 },
  "Guests throw whole matches": thrown,
  "Guests throw, and bots are played honestly": { ...thrown, playsBots: true },
};

/** The lowest card that is no trump, if there is one. */
function worstMove({ round }: Match, seat: Seat): Move {
  if (!round.trump) return { trump: "S" };
  const cost = (card: string): number =>
    "23456789TJQKA".indexOf(card.charAt(0)) + (card.charAt(1) === round.trump ? 13 : 0);
  const [card] = legalCards(round.hands[seat], round.trick).toSorted((a, b) => cost(a) - cost(b));
  return { card } as Move;
}

async function playAnHour(plan: Plan, seed: number): Promise<{ coins: number; rating: number }> {
  let now = Date.parse("2030-03-01T12:00:00Z");
  const end = now + HOUR;
  const store = memoryStore();
  const engine = new Engine({
    ...{ store, threads: new ThreadPool(), features: knownFeatures() },
    ...{ now: () => now, random: seededRandom(seed) },
  });
  await engine.openRealm("default");
  const byRoute = new Map([...engine.operations.values()].map((op) => [op.route, op]));
  const call = <R extends keyof Api>(
    route: R,
    input: InputOf<Api[R]>,
    player: string,
  ): Promise<ReplyOf<Api[R]>> =>
    engine.call(byRoute.get(route) as Api[R], input, { realm: "default", caller: SYSTEM, player });

  async function mainsTable(): Promise<RunningTable | undefined> {
    const documents = new DocumentCache(store.reader("default"));
    const id = (await documents.get(visitors, MAIN))?.table;
    const table = id ? await documents.get(tables, id) : undefined;
    return table && isInPlay(table) ? table : undefined;
  }

  async function waitForTimer(): Promise<void> {
    const [next] = await store.reader("default").list("timers", undefined, 1);
    now = Math.max(now, next?.sort ?? end);
    await engine.fireTimers();
  }

  async function act(seated: RunningTable): Promise<unknown> {
    const { id: table, match } = seated;
    const team = teamOf(seatOf(seated, MAIN) as Seat);
    const people = peopleAt(seated);
    const rivals = people.filter(({ seat }) => teamOf(seat) !== team);
    const isLeft = rivals.length === 0 && !plan.playsBots;
    if (isLeft || (rivals.length > 0 && plan.forfeits?.(match))) {
      now += SECOND;
      for (const { player } of isLeft ? people : rivals) {
        await call(`POST ${TABLE}/forfeit`, { table }, player);
      }
      return;
    }
    const actor = people.find(({ seat }) => seat === seatToAct(match.round));
    if (!actor || phaseOf(match) === "round_over") return waitForTimer();
    const { seat, player } = actor;
    now += plan.thinkMs;
    const sight = sightOf(match.round, seat);
    const best = (): Move =>
      plan.isSkilled ? think({ sight, samples: 30, seed: match.turn }) : ordinaryMove(sight);
    const move = teamOf(seat) === team ? best() : worstMove(match, seat);
    return call(`POST ${TABLE}/moves`, { table, turn: match.turn, ...move }, player);
  }

  await call("PUT /v1/players/{id}", { name: MAIN }, MAIN);
  const read = async (): Promise<{ coins: number; rating: number }> => {
    const { balances, stats } = await call("GET /v1/players/{id}", {}, MAIN);
    return { coins: balances.coins ?? 0, rating: stats.hokm_rating ?? 1000 };
  };
  // A script that stops at its best moment keeps that, so the best is what counts for it.
  let result = await read();
  for (let count = 0; now < end && (await read()).coins >= 100; count++) {
    const guests = Array.from({ length: plan.guests }, (_, index) => `guest-${count}-${index}`);
    for (const player of guests) await call("PUT /v1/players/{id}", { name: "G" }, player);
    const queue = "/v1/players/{id}/hokm/queue";
    for (const player of [MAIN, ...guests]) {
      await call(`PUT ${queue}`, { league: "starter" }, player);
    }
    while (!(await mainsTable())) await waitForTimer();
    for (const player of guests) await call(`DELETE ${queue}`, {}, player);
    for (let table; now < end && (table = await mainsTable());) await act(table);
    const latest = await read();
    if (now < end && (plan.playsBots || latest.coins > result.coins)) result = latest;
  }
  await engine.close();
  return result;
}

for (const [name, plan] of Object.entries(PLANS)) {
  const runs: { coins: number; rating: number }[] = [];
  for (let seed = 1; seed <= RUNS; seed++) runs.push(await playAnHour(plan, seed));
  const gain = (values: number[]): string => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const spread = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0));
    return `${Math.round(mean - 1000)} ± ${Math.round((2 * spread) / values.length)}`;
  };
  const [coins, rating] = [runs.map((run) => run.coins), runs.map((run) => run.rating)];
  console.log(`${name}: coins ${gain(coins)}, rating ${gain(rating)}`);
}
