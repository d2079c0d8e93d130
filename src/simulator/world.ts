import { chance, dayOf, DEFAULT_REALM, Engine, isRuling, pickWeighted } from "../engine/index.ts";
import { DAY, Refusal, SECOND, seededRandom, SITTINGS_PER_DAY, SYSTEM } from "../engine/index.ts";
import type { Call, Content, Feature, Operation, Random } from "../engine/index.ts";
import { memoryStore } from "../adapters/store/memory.ts";
import { ThreadPool } from "../adapters/threads/index.ts";
import { Books } from "./books.ts";
import { around } from "./draws.ts";
import { GAMES, habitsOf } from "./habits.ts";
import type { Scale } from "./outcome.ts";
import { populate } from "./population.ts";
import type { Habit, Player, Stage, Visit } from "./stage.ts";

/** Noon on a Monday, so that a run begins with a week in nearly every time zone. */
const FIRST_DAY = Date.parse("2030-01-07T12:00:00Z");
const TURN = 15 * SECOND;

export const REALM: Call = { realm: DEFAULT_REALM, caller: SYSTEM };

export interface Rules {
  features: readonly Feature[];
  /** A maker's own content, laid over the features'. */
  content?: unknown;
}

/** A realm in memory, its players, and the clock that they live by. */
export class World {
  readonly engine: Engine;
  readonly books = new Books();
  readonly refusals: Record<string, number> = {};
  commands = 0;
  /** Set by `open`. */
  stage!: Stage;
  #habits = new Map<string, Habit>();
  #now = FIRST_DAY - DAY;
  #today = FIRST_DAY;
  readonly #scale: Scale;
  /** Who comes when depends on the seed alone, so two content files meet the same crowd. */
  readonly #crowd: Random;
  readonly #faults: unknown[] = [];

  constructor({ features, content }: Rules, scale: Scale) {
    this.#scale = scale;
    this.#crowd = seededRandom(3 * scale.seed);
    this.engine = new Engine({
      features,
      content,
      store: memoryStore((changes) => this.books.record(changes)),
      threads: new ThreadPool(),
      now: () => this.#now,
      random: seededRandom(3 * scale.seed + 1),
      queueLimit: Infinity,
      onError: (error) => this.#faults.push(error),
    });
  }

  /** The engine is never started: its real-time ticks would make a run unrepeatable. */
  async open(): Promise<void> {
    await this.engine.openRealm(DEFAULT_REALM);
    const content = await this.engine.content(DEFAULT_REALM);
    this.#now = dayOf(FIRST_DAY, content.realm.timeZone).startsAt;
    this.stage = this.#makeStage(content);
    this.#habits = habitsOf(this.stage);
    const { players, attempt } = this.stage;
    await Promise.all(
      players.map((player) => attempt(player, "PUT /v1/players/{id}", { name: player.id })),
    );
  }

  /** Every player may come to each of the day's sittings. */
  async playDay(day: number, afterTurn: () => Promise<void>): Promise<void> {
    const { content, players } = this.stage;
    const { startsAt, endsAt } = dayOf(this.#today, content.realm.timeZone);
    this.books.day = day;
    for (let sitting = 0; sitting < SITTINGS_PER_DAY; sitting++) {
      const opensAt = startsAt + (sitting * (endsAt - startsAt)) / SITTINGS_PER_DAY;
      this.#now = Math.max(this.#now, Math.floor(opensAt));
      await this.engine.fireTimers();
      for (const habit of this.#habits.values()) await habit.prepare?.();

      const invited = players.flatMap((player) => this.#invite(player, day));
      let visits = invited.map((visit) => this.#visit(visit));
      while (visits.length > 0) {
        const steps = await Promise.all(visits.map((visit) => visit.next()));
        visits = visits.filter((_, index) => !steps[index]?.done);
        this.#now += TURN;
        await afterTurn();
      }
      const present = invited.map(({ player }) => player);
      for (const habit of this.#habits.values()) await habit.gather?.(present);
      if (this.#faults.length > 0) throw this.#faults[0];
    }
    this.#today = endsAt;
  }

  #invite(player: Player, day: number): Visit[] {
    const kind = this.stage.content.simulation.players[player.kind];
    if (!chance(this.#crowd, kind.visitsPerDay / SITTINGS_PER_DAY)) return [];
    const turns = around(this.#crowd, kind.turns);
    const isFirstToday = player.lastSeenOn < day;
    player.lastSeenOn = day;
    return [{ player, turns, isFirstToday }];
  }

  async *#visit(visit: Visit): AsyncGenerator<void> {
    const habits = this.#habits;
    for (const habit of habits.values()) await habit.arrive?.(visit);
    const games = GAMES.filter((game) => habits.has(game));
    if (games.length > 0) {
      const game = pickWeighted(this.stage.random, games, (id) => visit.player.taste[id] ?? 0);
      yield* habits.get(game)?.play?.(visit) ?? [];
    }
    for (const habit of habits.values()) await habit.leave?.(visit);
  }

  #makeStage(content: Content): Stage {
    const { engine, books } = this;
    const byRoute = new Map([...engine.operations.values()].map((op) => [op.route as string, op]));
    const attempt = async (player: Player, route: string, input: never): Promise<unknown> => {
      const operation = byRoute.get(route) as Operation;
      if (operation.kind !== "query") this.commands++;
      try {
        return await engine.call(operation, input, { ...REALM, player: player.id });
      } catch (error) {
        if (!(error instanceof Refusal && isRuling(error))) throw error;
        this.refusals[error.code] = (this.refusals[error.code] ?? 0) + 1;
        return undefined;
      }
    };
    return {
      content,
      books,
      players: populate(this.#scale.players, content.simulation, GAMES, this.#crowd),
      random: seededRandom(3 * this.#scale.seed + 2),
      now: () => this.#now,
      pass: async (milliseconds) => {
        this.#now += milliseconds;
        await engine.fireTimers();
      },
      attempt: attempt as Stage["attempt"],
    };
  }
}
