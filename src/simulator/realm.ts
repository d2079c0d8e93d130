import type { FeatureDefinition, Habit, PlaySession, SimulationContext } from "guildhall/sdk";
import { chance, dayOf, DEFAULT_REALM, Engine, isRuling, pickWeighted } from "../engine/index.ts";
import { DAY, Refusal, SECOND, seededRandom, SITTINGS_PER_DAY, SYSTEM } from "../engine/index.ts";
import type { Call, Content, Feature, Operation, Random } from "../engine/index.ts";
import { memoryStore } from "../adapters/store/memory.ts";
import { ThreadPool } from "../adapters/threads/index.ts";
import { Totals } from "./totals.ts";
import { around } from "./draws.ts";
import { OwnGame } from "./events.ts";
import type { Scale } from "./outcome.ts";
import { populate, type Player } from "./population.ts";

/** Noon on a Monday, so that a run begins with a week in nearly every time zone. */
const FIRST_DAY = Date.parse("2030-01-07T12:00:00Z");
const TURN = 15 * SECOND;

export const REALM: Call = { realm: DEFAULT_REALM, caller: SYSTEM };

export interface Rules {
  features: readonly Feature[];
  /** A maker's own content, laid over the features'. */
  content?: unknown;
}

/** What habits are given, with what only the simulator reads. */
export interface Simulation extends SimulationContext {
  readonly totals: Totals;
  readonly players: Player[];
}

type Session = PlaySession & { player: Player };

/** A realm in memory, its players, and the clock that they live by. */
export class SimulatedRealm {
  readonly engine: Engine;
  readonly totals = new Totals();
  readonly refusals: Record<string, number> = {};
  commands = 0;
  /** Set by `open`. */
  simulation!: Simulation;
  ownGame!: OwnGame;
  #habits: Habit[] = [];
  /** The habits that have turns to play. */
  #games: Habit[] = [];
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
      store: memoryStore((changes) => this.totals.record(changes)),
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
    this.simulation = this.#makeContext(content);
    const features: readonly FeatureDefinition[] = content.features;
    const makers = features.flatMap(({ simulate }) => simulate ?? []);
    this.ownGame = new OwnGame(this.simulation);
    this.totals.habits = this.#habits = makers.map((make) => make(this.simulation));
    this.#games = this.#habits.filter((habit) => "play" in habit);
    const { players, attempt } = this.simulation;
    const population = populate(this.#scale.players, content.simulation, this.#games, this.#crowd);
    for (const player of population) players.push(player);
    await Promise.all(
      players.map((player) => attempt(player, "PUT /v1/players/{id}", { name: player.id })),
    );
  }

  /** Every player may come to each of the day's sittings. */
  async playDay(day: number, afterTurn: () => Promise<void>): Promise<void> {
    const { content, players } = this.simulation;
    const { startsAt, endsAt } = dayOf(this.#today, content.realm.timeZone);
    this.totals.day = day;
    for (let sitting = 0; sitting < SITTINGS_PER_DAY; sitting++) {
      const opensAt = startsAt + (sitting * (endsAt - startsAt)) / SITTINGS_PER_DAY;
      this.#now = Math.max(this.#now, Math.floor(opensAt));
      await this.engine.fireTimers();
      for (const habit of this.#habits) await habit.prepare?.();

      const invited = players.flatMap((player) => this.#invite(player, day));
      let sessions = invited.map((session) => this.#play(session));
      while (sessions.length > 0) {
        const steps = await Promise.all(sessions.map((session) => session.next()));
        sessions = sessions.filter((_, index) => !steps[index]?.done);
        this.#now += TURN;
        await afterTurn();
      }
      const present = invited.map(({ player }) => player);
      for (const habit of this.#habits) await habit.gather?.(present);
      if (this.#faults.length > 0) throw this.#faults[0];
    }
    this.#today = endsAt;
  }

  /** Moves the clock on by one turn, and plays it outside any sitting. */
  async playTurn(play: () => Promise<unknown>): Promise<void> {
    this.#now += TURN;
    await play();
    if (this.#faults.length > 0) throw this.#faults[0];
  }

  #invite(player: Player, day: number): Session[] {
    const kind = this.simulation.content.simulation.players[player.kind];
    if (!chance(this.#crowd, kind.visitsPerDay / SITTINGS_PER_DAY)) return [];
    const turns = around(this.#crowd, kind.turns);
    const isFirstToday = player.lastSeenOn < day;
    player.lastSeenOn = day;
    return [{ player, turns, isFirstToday }];
  }

  async *#play(session: Session): AsyncGenerator<void> {
    yield* this.ownGame.play(session);
    for (const habit of this.#habits) await habit.arrive?.(session);
    if (this.#games.length > 0) {
      const { taste } = session.player;
      const game = pickWeighted(this.simulation.random, this.#games, (it) => taste.get(it) ?? 0);
      yield* game.play?.(session) ?? [];
    }
    for (const habit of this.#habits.toReversed()) await habit.leave?.(session);
  }

  #makeContext(content: Content): Simulation {
    const { engine, totals } = this;
    const byRoute = new Map([...engine.operations.values()].map((op) => [op.route as string, op]));
    const attempt = async (
      player: Player,
      what: string | Operation,
      input: never,
    ): Promise<unknown> => {
      const operation = typeof what === "string" ? (byRoute.get(what) as Operation) : what;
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
      totals,
      players: [],
      random: seededRandom(3 * this.#scale.seed + 2),
      now: () => this.#now,
      pass: async (milliseconds) => {
        this.#now += milliseconds;
        await engine.fireTimers();
      },
      attempt: attempt as Simulation["attempt"],
    };
  }
}
