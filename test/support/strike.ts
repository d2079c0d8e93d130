import { SECOND } from "../../src/engine/index.ts";
import { LINE_UP } from "../../src/games/saucer/strike/rules/terms.ts";
import { openCookieHall } from "./cookies.ts";

export const FIVE = ["tia", "hal", "ann", "bob", "cyd"];

/** Settings under which every boss falls to a few Strikes. */
export const frail = (health, more = {}) => ({
  strike: {
    bosses: Object.fromEntries(
      ["golem", "wyrm", "queen", "kraken", "lich", "king"].map((boss) => [boss, { health }]),
    ),
    ...more,
  },
});

/** The ways of a party in any hall. `id` is an encounter's. */
export function strikeIn(hall) {
  const call = (who, route, input) => hall.as(who).call(route, input);
  const result = async (...args) => (await call(...args)).result;
  const one = "/v1/players/{id}/strikes/{encounter}";
  const ways = {
    open: (who, boss = "golem", role = "tank") =>
      result(who, "POST /v1/players/{id}/strikes", { boss, role }),
    join: (who, id, role) => result(who, `PUT ${one}`, { encounter: id, role }),
    leave: (who, id) => result(who, `DELETE ${one}`, { encounter: id }),
    begin: (who, id) => result(who, `POST ${one}/start`, { encounter: id }),
    act: (who, id, action) => result(who, `POST ${one}/actions`, { encounter: id, action }),
    practise: (who, boss = "golem", role = "dps") =>
      result(who, "POST /v1/players/{id}/strike/practice", { boss, role }),
    read: (id) => hall.call("GET /v1/strikes/{encounter}", { encounter: id }),
    career: (who) => call(who, "GET /v1/players/{id}/strike"),
    vault: () => hall.call("GET /v1/vault", {}),
    purses: (ids = FIVE) =>
      Promise.all(ids.map(async (id) => (await hall.as(id).read()).balances.cookies)),
    async wait(seconds) {
      hall.clock.advance(seconds * SECOND);
      await hall.engine.fireTimers();
    },
    /** Five recruits in the usual line-up, led by the first. */
    async gather(boss) {
      const { id } = await ways.open(FIVE[0], boss);
      for (const place of [1, 2, 3, 4]) await ways.join(FIVE[place], id, LINE_UP[place]);
      return id;
    },
    fight: async (boss) => (await ways.begin(FIVE[0], await ways.gather(boss))).id,
    /** Everyone takes the advised action whenever they may, until the fight is over. */
    async playOut(id) {
      for (;;) {
        let view = await ways.read(id);
        for (const place of view.party.keys()) {
          const { id: who, advice, computer } = view.party[place];
          if (advice && !computer) view = await ways.act(who, id, advice);
        }
        if (view.status !== "fighting") return view;
        await ways.wait(5);
      }
    },
  };
  return ways;
}

/** A hall in which the five, and Dee, hold 1,000 cookies each. */
export async function openStrikeHall(options) {
  const purses = Object.fromEntries([...FIVE, "dee"].map((id) => [id, 1000]));
  const table = await openCookieHall(purses, options);
  return { ...table, ...strikeIn(table.hall) };
}
