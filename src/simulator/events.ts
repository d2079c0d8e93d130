import { pickWeighted, type Habit, type SimulationContext } from "guildhall/sdk";
import { around, drawField } from "./draws.ts";

/** A maker's own game, which is played on every visit at the rates that the content declares. */
export function events({ attempt, content, random }: SimulationContext): Habit {
  const { simulation } = content;
  return {
    async arrive({ player }) {
      const { visitsPerDay } = simulation.players[player.kind];
      const due = Object.entries(simulation.events).map(([type, { perDay, fields }]) => {
        const rate = typeof perDay === "number" ? perDay : (perDay[player.kind] ?? 0);
        return { type, fields, left: around(random, rate / visitsPerDay) };
      });
      while (due.some(({ left }) => left > 0)) {
        const next = pickWeighted(random, due, ({ left }) => left);
        next.left--;
        const types = content.events.get(next.type) ?? {};
        const data = Object.entries(next.fields).map(
          ([field, draw]) => [field, drawField(random, draw, types[field] ?? "")] as const,
        );
        const event = { type: next.type, data: Object.fromEntries(data) };
        await attempt(player, "POST /v1/players/{id}/events", event);
      }
    },
  };
}
