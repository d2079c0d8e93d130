import { HOUR, pickWeighted, type PlaySession, type SimulationContext } from "guildhall/sdk";
import { drawsOf, millisecondsOf } from "../engine/index.ts";
import { around, drawField } from "./draws.ts";
import type { EventOutcome } from "./outcome.ts";
import { entryOf } from "./totals.ts";

/** Nobody waits for a cooldown that ends later than this after their arrival. */
const LONGEST_VISIT = HOUR;

/** A maker's own game, which is played on every visit at the rates that the content declares. */
export class OwnGame {
  readonly outcomes = new Map<string, EventOutcome>();
  readonly #context: SimulationContext;
  /** When each player's cooldown for each type of event ends. */
  readonly #readyAt = new Map<string, number>();

  constructor(context: SimulationContext) {
    this.#context = context;
  }

  /** Yields while the player waits for a cooldown, so that the clock moves. */
  async *play({ player }: PlaySession): AsyncGenerator<void> {
    const { content, random, now } = this.#context;
    const { simulation } = content;
    const { visitsPerDay } = simulation.players[player.kind];
    const leavesAt = now() + LONGEST_VISIT;
    const due = Object.entries(simulation.events).map(([type, { perDay }]) => {
      const rate = typeof perDay === "number" ? perDay : (perDay[player.kind] ?? 0);
      const outcome = entryOf(this.outcomes, type, () => ({ type, sent: 0, refused: 0, late: 0 }));
      return { outcome, key: `${player.id} ${type}`, left: around(random, rate / visitsPerDay) };
    });
    const readyAt = ({ key }: { key: string }): number => this.#readyAt.get(key) ?? -Infinity;

    while (due.some((each) => each.left > 0 && readyAt(each) <= leavesAt)) {
      const ready = due.filter((each) => each.left > 0 && readyAt(each) <= now());
      if (ready.length === 0) {
        yield;
        continue;
      }
      const next = pickWeighted(random, ready, ({ left }) => left);
      const { type } = next.outcome;
      next.left--;
      if (!(await this.#send(player, type))) {
        // What they cannot pay for now, they do not ask for again on this visit.
        next.outcome.refused += 1 + next.left;
        next.left = 0;
        continue;
      }
      next.outcome.sent++;
      const cooldown = content.eventRules.get(type)?.cooldown;
      if (cooldown) this.#readyAt.set(next.key, now() + millisecondsOf(cooldown));
    }
    for (const { outcome, left } of due) outcome.late += left;
  }

  async #send(player: PlaySession["player"], type: string): Promise<boolean> {
    const { content, random, attempt } = this.#context;
    const { fields = {}, bounds = {} } = content.eventRules.get(type) ?? {};
    const draws = drawsOf(bounds, content.simulation.events[type]?.fields ?? {});
    const data = Object.entries(draws).map(
      ([field, draw]) => [field, drawField(random, draw, fields[field] ?? "")] as const,
    );
    const event = { type, data: Object.fromEntries(data) };
    return (await attempt(player, "POST /v1/players/{id}/events", event)) !== undefined;
  }
}
