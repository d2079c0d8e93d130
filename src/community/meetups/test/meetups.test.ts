import { describe, expect, test } from "vitest";
import { openHall } from "../../../../test/support/hall.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../engine/index.ts";

const PLANS = "POST /v1/players/{id}/plans";
const PLAN = "/v1/players/{id}/plans/{plan}";
const POKE = "POST /v1/players/{id}/pokes";

async function open(meetups = {}) {
  const hall = await openHall({ content: { settings: { meetups } } });
  const [ann, bob, cy] = [await hall.join("Ann"), await hall.join("Bob"), await hall.join("Cy")];
  return { hall, ann, bob, cy };
}

async function pass(hall, milliseconds) {
  hall.clock.advance(milliseconds);
  await hall.engine.fireTimers();
}

const told = async (hall, type) =>
  (await hall.engine.store.reader("default").notices(0, 1000))
    .filter((notice) => notice.type === type)
    .map(({ recipient }) => recipient);

const refusalOf = (promise) => promise.catch(({ code }) => code);
const pick = (player, option, chosen = true) =>
  player.call(`PUT ${PLAN}/options/{option}`, { plan: 1, option, chosen });
const read = (player) => player.call(`GET ${PLAN}`, { plan: 1 });

describe("a plan", () => {
  test("neither counts nor reminds those who only decline", async () => {
    const { hall, ann, bob, cy } = await open();
    const options = ["No mic", "Can’t come", "❌ Away", "نمی‌آیم"];
    await ann.call(PLANS, { title: "Maps", time: "in 1h", options });
    for (const option of [2, 3, 4]) await pick(bob, option);
    await Promise.all([pick(ann, 1), pick(cy, 1), pick(cy, 2)]);
    expect(await read(ann)).toMatchObject({ people: 3, coming: 2 });
    await pass(hall, 50 * MINUTE);
    expect((await told(hall, "plan_reminder")).sort()).toEqual(["Ann", "Cy"]);
  });

  test("counts each option, and each person once", async () => {
    const { hall, ann, bob } = await open();
    const post = await ann.chat(".raid plan Savage night | tomorrow 8pm");
    expect(post).toMatchObject({
      title: "Savage night",
      moment: { at: "2030-03-02T20:00:00.000Z" },
    });
    await Promise.all([
      pick(ann, 1),
      pick(ann, 1),
      pick(ann, 2),
      pick(bob, 1),
      pick(bob, 3, false),
    ]);
    expect(await read(bob)).toMatchObject({
      people: 2,
      options: [{ count: 2, chosen: true }, { count: 1, chosen: false }, { count: 0 }],
    });
    expect((await bob.chat(".raid leave 1 tank")).text).toBe("1 person has answered.");
    await hall.expectCleanAudit();
  });

  test("with an unclear time offers each reading, and is not made until one is picked", async () => {
    const { ann } = await open();
    const { refusal, buttons } = await ann.chat(".raid plan Maps | tomorrow 8 | Yes, No");
    expect([refusal.code, buttons[0].length]).toEqual(["invalid_time_unclear", 2]);
    const unclear = ann.call(PLANS, { title: "Maps", time: "tomorrow 8" });
    expect(await refusalOf(unclear)).toBe("invalid_time_ambiguous");
    expect(await ann.chat(buttons[0][1].command)).toMatchObject({
      footer: "Plan #1 by Ann",
      moment: { at: "2030-03-02T20:00:00.000Z" },
      reactions: [{ label: "Yes" }, { label: "No" }],
    });
  });

  test("reminds its people once, at its new time if it has moved, and then closes", async () => {
    const { hall, ann, bob, cy } = await open();
    await ann.call(PLANS, { title: "Maps", time: "in 1h" });
    await Promise.all([pick(ann, 1), pick(bob, 1), pick(bob, 2)]);
    await ann.chat(".raid edit 1 | in 2h");
    expect(await told(hall, "plan_moved")).toEqual(["Bob"]);
    await pass(hall, 104 * MINUTE);
    expect(await told(hall, "plan_reminder")).toEqual([]);
    await pass(hall, MINUTE);
    await pass(hall, 15 * MINUTE);
    expect(await told(hall, "plan_reminder")).toEqual(["Ann", "Bob"]);
    expect(await refusalOf(pick(cy, 1))).toBe("plan_closed");
    expect((await cy.chat(".raid show 1")).live).toBeUndefined();
    await pass(hall, 30 * DAY);
    expect(await refusalOf(read(ann))).toBe("unknown_plan");
  });

  test("that started while the server was down reminds nobody", async () => {
    const { hall, ann } = await open();
    await ann.call(PLANS, { title: "Maps", time: "in 1h" });
    await pick(ann, 1);
    await hall.close();
    hall.clock.advance(HOUR);
    const next = await hall.restart();
    await next.engine.fireTimers();
    expect(await told(next, "plan_reminder")).toEqual([]);
    expect((await read(next.as("Ann"))).status).toBe("started");
  });

  test("is changed by its author alone, and a new option inherits nothing", async () => {
    const { hall, ann, bob } = await open();
    await ann.call(PLANS, { title: "Maps", time: "in 1h", options: ["Early", "🌙 Late"] });
    await Promise.all([pick(bob, 1), pick(bob, 2)]);
    for (const text of [".raid edit 1 Mine", ".raid cancel 1"]) {
      expect((await bob.chat(text)).refusal.code).toBe("not_your_plan");
    }
    await ann.chat(".raid edit 1 | | late, 1️⃣ Never");
    expect((await read(ann)).options).toMatchObject([
      { emoji: "🌙", count: 1 },
      { emoji: "2️⃣", label: "Never", count: 0 },
    ]);
    expect(await refusalOf(pick(bob, 1))).toBe("unknown_option");
    await ann.chat(".raid cancel 1");
    await pass(hall, HOUR);
    expect([await told(hall, "plan_cancelled"), await told(hall, "plan_reminder")]).toEqual([
      ["Bob"],
      [],
    ]);
    expect((await ann.call("GET /v1/players/{id}/plans")).data).toEqual([]);
  });

  test("keeps the answers of a respelt option, and its news for those who were away", async () => {
    const { hall, ann, bob, cy } = await open();
    const news = async (player) => (await player.call("GET /v1/players/{id}/plan-news")).data;
    await ann.call(PLANS, { title: "Maps", time: "in 1h", options: ["Tnak", "Heeler", "8pm"] });
    await Promise.all([pick(bob, 1), pick(bob, 2), pick(cy, 3)]);
    await ann.chat(".raid edit 1 | | Healer, Tank, 9pm");
    expect((await read(bob)).options).toMatchObject([
      { id: 2, label: "Healer", chosen: true },
      { id: 1, label: "Tank", chosen: true },
      { id: 4, label: "9pm", count: 0 },
    ]);
    await ann.chat(".raid edit 1 | | Healers, Tank, 9pm");
    expect(await told(hall, "plan_changed")).toEqual(["Bob", "Cy"]);
    expect(await news(cy)).toMatchObject([{ plan: 1, changes: ["plan_changed"] }]);

    await ann.chat(".raid cancel 1");
    expect(await news(bob)).toMatchObject([{ title: "Maps", changes: ["plan_cancelled"] }]);
    await bob.call("DELETE /v1/players/{id}/plan-news/{plan}", { plan: 1 });
    expect([await news(ann), await news(bob)]).toEqual([[], []]);
  });

  test("keeps to its limits, also in a race", async () => {
    const { ann, bob, cy } = await open({ plans: { perAuthor: 2, people: 1 } });
    const make = (options) => refusalOf(ann.call(PLANS, { title: "Maps", time: "in 1h", options }));
    expect(await make([])).toBe("invalid_option_count");
    expect(await make(["Yes", "yes"])).toBe("invalid_option_twice");
    expect(await make(["x".repeat(41)])).toBe("invalid_option_long");
    expect((await Promise.all([make(), make(), make()]))[2]).toBe("too_many_plans");
    expect((await Promise.all([pick(bob, 1), refusalOf(pick(cy, 2))]))[1]).toBe("plan_full");
  });
});

describe("a poke", () => {
  test("comes a message at a time, and then its sender and its target rest", async () => {
    const { hall, ann, cy } = await open();
    expect((await ann.chat(".poke bob 3 | wake | up")).text).toBe("Poking Bob: 1 of 3.");
    for (const count of [1, 2, 3, 3]) {
      expect(await told(hall, "poked")).toHaveLength(count);
      await pass(hall, 4 * SECOND);
    }
    expect(await refusalOf(ann.call(POKE, { target: "Cy" }))).toBe("cooldown");
    expect(await refusalOf(cy.call(POKE, { target: "Bob" }))).toBe("poked_lately");
    await cy.call(POKE, { target: "Ann" });
  });

  test("stops when its target turns pokes off, and a refused one costs no cooldown", async () => {
    const { hall, ann, bob, cy } = await open();
    await ann.call(POKE, { target: "Bob", times: 5 });
    await bob.chat(".pokes off");
    await pass(hall, 4 * SECOND);
    expect(await told(hall, "poked")).toEqual(["Bob"]);
    expect((await ann.chat(".pokes")).text).toContain("Bob has turned pokes off");
    const tries = [
      { target: "Bob" },
      { target: "Cy" },
      { target: "Ann", times: 6 },
      { target: "x" },
    ];
    const codes = await Promise.all(tries.map((input) => refusalOf(cy.call(POKE, input))));
    expect(codes).toEqual(["pokes_off", "poke_self", "invalid_times", "unknown_player"]);
    await cy.call(POKE, { target: "Ann" });
  });
});
