import { readPlayer, type Habit, type SimulationContext } from "guildhall/sdk";

/** The most that one request may use. */
const AT_ONCE = 100;

/** Before they leave, players open every chest that they hold. */
export function simulate({ attempt, content }: SimulationContext): Habit {
  const chests = [...content.items.values()].filter(({ gives }) => gives);
  if (chests.length === 0) return {};
  return {
    flows: Object.fromEntries(chests.map(({ id, name }) => [`use:${id}`, `Opened: ${name.en}`])),
    async leave({ player }) {
      const { stock = {} } = (await attempt(player, readPlayer, {})) ?? {};
      for (const { id: item } of chests) {
        const count = Math.min(stock[item] ?? 0, AT_ONCE);
        if (count === 0) continue;
        await attempt(player, "POST /v1/players/{id}/items/{item}/uses", { item, count });
      }
    },
  };
}
