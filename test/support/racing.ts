import { openHall } from "./hall.ts";

/** A maker's racing game, with `more` laid over it section by section. */
export const racing = (more = {}) => ({
  currencies: { gems: { name: "Gems" } },
  events: { race: { place: "integer", seconds: "number", points: "integer" } },
  stats: {
    wins: { on: "race", where: { place: 1 }, fold: "count" },
    win_streak: { on: "race", where: { place: 1 }, fold: "streak" },
    best_time: { on: "race", fold: "lowest", of: "seconds" },
    points: { on: "race", fold: "sum", of: "points" },
  },
  items: {
    nitro: { name: "Nitro", slot: "boost", consumable: true, price: { gems: 100 } },
    car: { name: "Car 2", slot: "car", price: { gems: 1000, coins: 50 } },
  },
  ...more,
});

/** The clock starts on Friday 1 March 2030, at noon UTC. */
export const openTrack = (more, options) => openHall({ content: racing(more), ...options });

export const race = (hall, player, data = {}) =>
  hall.call(
    "POST /v1/players/{id}/events",
    { type: "race", data: { place: 1, seconds: 60, points: 1, ...data } },
    { player },
  );

export const gemsOf = async (hall, id) => (await hall.as(id).read()).balances.gems;

export async function passTo(hall, instant) {
  hall.clock.set(instant);
  await hall.engine.fireTimers();
}

export async function noticesOf(hall, type) {
  const notices = await hall.engine.store.reader("default").notices(0, 10_000);
  return notices.filter((notice) => notice.type === type).map(({ data }) => JSON.parse(data));
}
