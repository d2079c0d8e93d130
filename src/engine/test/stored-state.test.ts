import { expect, test } from "vitest";
import { doctor } from "../../adapters/cli/doctor/index.ts";
import { defineDocument, defineFeature, HOUR, Refusal, z } from "../../index.ts";
import { onBothDatabases } from "../../../test/support/databases.ts";
import { codeOf, openWorkshop, pay, script } from "../../../test/support/workshop.ts";

const diaries = defineDocument({
  kind: "diary",
  version: 1,
  schema: z.object({
    tags: z.set(z.string()),
    pages: z.map(z.string(), z.date()),
    words: z.bigint(),
    extra: z.unknown(),
  }),
});
const diary = {
  tags: new Set(["a", "b"]),
  pages: new Map([["first", new Date("2030-01-01")]]),
  words: 2n ** 70n,
  extra: { longest: Infinity },
};
const features = [
  defineFeature({ id: "diary", documents: [diaries], privacy: { own: [diaries] } }),
];
const readDiary = async (hall) =>
  (await hall.as("ann").call(script((ctx) => ctx.get(diaries, "ann")))).result;

onBothDatabases("a document with a set, a map, a date and a big integer", (kind) => {
  test("is stored whole, and a refused command cannot change it in place", async () => {
    const hall = await openWorkshop({ kind, features });
    const ann = await hall.join("ann");
    await ann.call(script((ctx) => ctx.put(diaries, "ann", structuredClone(diary))));
    const scribble = script(async (ctx) => {
      (await ctx.get(diaries, "ann")).tags.add("scribble");
      throw new Refusal("no_thanks");
    });
    expect(await codeOf(ann.call(scribble))).toBe("no_thanks");
    expect(await readDiary(hall)).toEqual(diary);

    const restarted = await hall.restart();
    expect(await readDiary(restarted)).toEqual(diary);
    await restarted.expectCleanAudit();
  });
});

test.each(["command", "effect"])(
  "a timer that no longer fits its %s is kept and reported",
  async (kind) => {
    const reward = script((ctx) => pay(ctx, 5).then(() => ({})), "reward");
    const version = (input) => {
      const run = kind === "effect" ? (ctx) => ctx.call(reward, {}) : reward.run;
      const alarm = { ...reward, kind, name: "alarm", input: z.strictObject(input), run };
      return { alarm, features: [defineFeature({ id: "alarms", operations: [alarm] })] };
    };
    const [first, changed] = [version({ gems: z.int() }), version({ amount: z.int() })];
    const timerFindings = async ({ database, clock }) =>
      (await doctor(database, clock.now())).json.findings.filter(
        ({ subject }) => subject === "Timers",
      );

    let hall = await openWorkshop({ features: first.features });
    const timer = { command: first.alarm, input: { gems: 5 }, player: "ann" };
    await (
      await hall.join("ann")
    ).call(script((ctx) => ctx.schedule("bell", { ...timer, at: ctx.now + HOUR })));
    const reopen = async ({ features }) => {
      await hall.close();
      hall = await openWorkshop({ database: hall.database, clock: hall.clock, features });
    };

    await reopen(changed);
    // More tries than an effect that merely fails is given.
    for (let hours = 0; hours < 90; hours++) {
      hall.clock.advance(HOUR);
      await hall.engine.fireTimers();
    }
    expect(hall.errors[0].message).toMatch(/does not fit "alarm": amount/);
    expect(await timerFindings(hall)).toMatchObject([
      { status: "problem", detail: expect.stringMatching(/"bell" .* does not fit "alarm"/) },
    ]);

    await reopen(first);
    hall.clock.advance(HOUR);
    await hall.engine.fireTimers();
    expect((await hall.as("ann").read()).balances.gems).toBe(5);
    expect(await timerFindings(hall)).toMatchObject([{ status: "ok" }]);
  },
);

test("sums of decimals tie as they would on paper", async () => {
  const content = {
    events: { ran: { km: "number" } },
    stats: { km: { on: "ran", fold: "sum", of: "km" } },
    leaderboards: { far: { stat: "km" } },
  };
  const hall = await openWorkshop({ content });
  const runs = { ann: [1.1, 2.2], bob: [3.3], cy: [1003.4, -1000.1], di: Array(33).fill(0.1) };
  for (const [player, kms] of Object.entries(runs)) {
    await hall.join(player);
    for (const km of kms) {
      await hall.call("POST /v1/players/{id}/events", { type: "ran", data: { km } }, { player });
    }
  }
  const { data } = await hall.call("GET /v1/leaderboards/{board}", { board: "far" });
  expect(data.map(({ rank, score }) => [rank, score])).toEqual(Array(4).fill([1, 3.3]));
});
