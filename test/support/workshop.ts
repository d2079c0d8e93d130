// A small game, written only with the package's public API, for the engine's tests to play.
import { command, defineDocument, defineFeature, MINT, Nothing, Refusal } from "../../src/index.ts";
import { z } from "../../src/index.ts";
import { openHall } from "./hall.ts";

export const notes = defineDocument({
  kind: "note",
  version: 1,
  schema: z.object({ lines: z.array(z.string()) }),
});

/** Turns a function into a command that the server's own code may call. */
export const script = (run, name = "script") =>
  command({
    name,
    summary: "",
    route: undefined,
    access: "self",
    input: z.looseObject({}),
    result: z.unknown(),
    run,
  });

export const pay = (ctx, amount, currency = "gems") =>
  ctx.transfer({ from: MINT, to: ctx.self, currency, amount, reason: "test" });

export const alarm = { failures: 0 };

export const ring = command({
  name: "ring",
  summary: "",
  route: undefined,
  access: "system",
  input: z.strictObject({ amount: z.int() }),
  result: Nothing,
  async run(ctx, { amount }) {
    await pay(ctx, Math.abs(amount));
    if (amount < 0) throw new Refusal("no_thanks");
    if (alarm.failures-- > 0) throw new Error("The bell is stuck");
    return {};
  },
});

export const workshop = defineFeature({
  id: "workshop",
  content: { currencies: { gems: { name: "Gems", transferable: true } } },
  documents: [notes],
  privacy: { impersonal: [notes] },
  operations: [ring],
});

export const openWorkshop = ({ features = [], ...options } = {}) =>
  openHall({ features: [workshop, ...features], ...options });

export const RACING = {
  events: { race_finished: { place: "integer", seconds: "number", track: "string" } },
  stats: {
    races_won: { on: "race_finished", where: { place: 1 }, fold: "count" },
    best_time: { on: "race_finished", fold: "lowest", of: "seconds" },
  },
  achievements: {
    racer: {
      name: "Win {goal} races",
      stat: "races_won",
      goals: [1, 10],
      rewards: [{ gems: 5 }, { gems: 50 }],
    },
  },
  items: { red_car: { name: "Red car", slot: "car", price: { gems: 5 } } },
  leaderboards: { fastest: { stat: "best_time", order: "lowest" } },
};

export const race = (hall, player, data = {}) =>
  hall.call(
    "POST /v1/players/{id}/events",
    { type: "race_finished", data: { place: 1, seconds: 60, track: "oval", ...data } },
    { player },
  );

export const codeOf = (promise) =>
  promise.then(
    () => "ok",
    (error) => error.code ?? error.message,
  );

export const tally = (values) =>
  values.reduce((counts, value) => ({ ...counts, [value]: (counts[value] ?? 0) + 1 }), {});

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
