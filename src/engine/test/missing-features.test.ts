import { expect, onTestFinished, test } from "vitest";
import { command, defineDocument, defineFeature, defineSettings, z } from "guildhall/sdk";
import { openStore } from "../../adapters/store/index.ts";
import { ThreadPool } from "../../adapters/threads/index.ts";
import { guildhallOf, knownFeatures } from "../../guildhall.ts";
import { Engine } from "../index.ts";
import { openHall } from "../../../test/support/hall.ts";
import { codeOf, script } from "../../../test/support/workshop.ts";

const saves = defineDocument({ kind: "saves", version: 2, schema: z.object({ note: z.string() }) });
const save = command({
  name: "save",
  summary: "Saves.",
  route: "PUT /v1/players/{id}/save",
  access: "self",
  input: z.strictObject({}),
  result: z.object({}),
  run(ctx) {
    ctx.put(saves, ctx.player, { note: "secret" });
    ctx.emit("saved", {});
    return {};
  },
});
const saving = defineFeature({
  id: "saving",
  documents: [saves],
  privacy: { own: [saves] },
  operations: [save],
  settings: defineSettings({
    id: "saving",
    schema: z.strictObject({ slots: z.int() }),
    defaults: { slots: 1 },
  }),
  reactions: { item_bought: () => undefined },
  content: {
    events: { saved: {} },
    categories: { saving: { name: "Saving" } },
    stats: { saves: { on: "saved", fold: "count" } },
    achievements: {
      saver: {
        name: "Save {goal} times",
        category: "saving",
        stat: "saves",
        goals: [1, 9],
        rewards: [{ coins: 5 }, { coins: 50 }],
      },
    },
  },
});

const storedSaves = (hall) => hall.engine.store.reader("default").scan("saves", "", 10);
const set = (hall, key, value) => hall.call("PUT /v1/staff/settings/{key}", { key, value });
const propose = (hall, content) => hall.engine.contents.propose("default", content);
const contentOf = (hall) => hall.engine.content("default");

async function openWithSave(options) {
  const hall = await openHall({ features: [saving], ...options });
  await (await hall.join("ann")).call(save);
  return hall;
}

const later = (timed) =>
  script((ctx) =>
    ctx.schedule("later", { at: ctx.now + 1000, command: timed, input: {}, player: "ann" }),
  );

test("a timer that a missing plugin holds up is kept, and holds up that plugin's removal", async () => {
  const switchable = { ...saving, whileOff: [] };
  const first = await openWithSave({ features: [switchable] });
  await first.as("ann").grant(10_000);
  const buying = { at: first.clock.now() + 1000, input: { item: "picture1" }, player: "ann" };
  await first.call(later(save), {});
  await first.call(
    script((ctx) => ctx.schedule("buy", { ...buying, command: { name: "purchase" } })),
    {},
  );

  const lacking = await first.restart({ features: [], keepContent: true });
  lacking.clock.advance(1000);
  await lacking.engine.fireTimers();
  await expect(lacking.restart({ removeFeatures: ["saving"] })).rejects.toThrow(
    "features.saving: something is still under way",
  );

  const hall = await lacking.restart({ features: [switchable] });
  hall.clock.advance(5000);
  await hall.engine.fireTimers();
  expect((await hall.as("ann").read()).items).toContain("picture1");
});

test("a program that lacks a feature refuses what needs it, and loses nothing of it", async () => {
  const first = await openWithSave({ content: { settings: { saving: { slots: 2 } } } });
  await set(first, "saving.slots", "3");
  const hall = await first.restart({ features: [], content: undefined, keepContent: true });
  const ann = hall.as("ann");
  const refusal = { code: "unknown_plugin", params: { id: "saving" } };
  await expect(ann.call("DELETE /v1/players/{id}")).rejects.toMatchObject(refusal);
  await ann.grant(10_000);
  const buying = ann.call("POST /v1/players/{id}/purchases", { item: "picture1" });
  await expect(buying).rejects.toMatchObject(refusal);
  expect(await hall.engine.audit("default")).toMatchObject({ ok: true, unchecked: ["saving"] });
  for (const content of [undefined, {}]) {
    await expect(hall.engine.contents.apply(await propose(hall, content))).rejects.toThrow(
      "features.saving: the realm runs it, and it is not loaded",
    );
  }

  await set(hall, "guests.idleDays", "5");
  const again = await hall.restart({ features: [saving] });
  expect((await contentOf(again)).overrides).toEqual({ "saving.slots": 3, "guests.idleDays": 5 });
  await again.as("ann").call("DELETE /v1/players/{id}");
  expect(await storedSaves(again)).toEqual([]);
});

test("a cautious start without a feature keeps the content, until it is removed on purpose", async () => {
  const held = [];
  const content = { features: ["saving", "currencies"] };
  const first = await openWithSave({ content, onHeldBack: (plan) => held.push(plan.missing) });
  const hall = await first.restart({ features: [], content: undefined, keepContent: true });
  expect([held, (await contentOf(hall)).missing]).toEqual([[["saving"]], ["saving"]]);

  const removed = await hall.restart({ removeFeatures: ["saving"] });
  expect([held.length, (await contentOf(removed)).missing]).toEqual([1, []]);
  await removed.expectCleanAudit();
});

test("a dropped feature's unlocks stay retired, and its documents still go with a player", async () => {
  const first = await openWithSave();
  const { coins } = (await first.as("ann").read()).balances;
  const hall = await first.restart({ features: [] });
  const { achievements } = await contentOf(hall);
  expect(achievements.get("saver_1")).toMatchObject({ retired: true, category: "saving" });
  expect(achievements.has("saver_9")).toBe(false);
  await hall.expectCleanAudit();
  expect((await propose(hall)).plan.same).toBe(true);

  const back = await hall.restart({ features: [saving] });
  expect((await contentOf(back)).achievements.get("saver_1").retired).toBe(false);
  expect((await back.as("ann").read()).balances.coins).toBe(coins);

  const gone = await back.restart({ features: [] });
  await gone.as("ann").call("DELETE /v1/players/{id}");
  expect(await storedSaves(gone)).toEqual([]);
});

test("a game can be left out though players hold its items", async () => {
  const held = [];
  const first = await openHall({ onHeldBack: (plan) => held.push(plan.kept.currencies) });
  const ann = await first.join("ann");
  await ann.grant(50, "cookies");
  await first.call(
    script((ctx) => ctx.emit("xp_gained", { amount: 200_000 })),
    {},
    { player: "ann" },
  );
  const before = await ann.read();

  const hall = await first.restart({ content: { features: ["adventure", "saucer"] } });
  expect(held).toEqual([]);
  expect(await codeOf(hall.as("ann").call("GET /v1/players/{id}/hokm"))).toBe("unknown_feature");
  const retired = [...(await contentOf(hall)).items.values()].filter((item) => item.retired);
  expect(retired.map(({ id }) => id)).toContain("title_expert");
  expect((await hall.as("ann").read()).items).toContain("title_expert");
  for (const text of [".profile", ".inventory", ".shop", ".achievements"])
    await hall.as("ann").chat(text);
  await hall.expectCleanAudit();

  // Money that players hold is retired only by `apply`.
  const bare = await hall.restart({ content: { features: [] } });
  expect(held).toEqual([expect.arrayContaining(["coins", "cookies"])]);
  await bare.engine.contents.apply(await propose(bare));
  expect((await bare.as("ann").read()).balances.cookies).toBe(before.balances.cookies);
  expect((await (await bare.join("bob")).read()).balances.coins ?? 0).toBe(0);
  expect((await propose(bare)).plan.same).toBe(true);
  await bare.expectCleanAudit();
  expect([...hall.errors, ...bare.errors]).toEqual([]);
});

test("a realm starts though its game was deleted from the build, and can then remove it", async () => {
  const first = await openHall({ content: { features: ["hokm", "adventure"] } });
  await first.join("ann");
  await first.call(
    script((ctx) => ctx.emit("xp_gained", { amount: 200_000 })),
    {},
    { player: "ann" },
  );
  await first.call(
    "PUT /v1/players/{id}/equipped/{slot}",
    { slot: "title", item: "title_expert" },
    { player: "ann" },
  );
  await first.close();

  const held = [];
  async function startWithoutHokm(removeFeatures) {
    const engine = new Engine({
      store: await openStore(first.database),
      threads: new ThreadPool(),
      features: knownFeatures().filter(({ id }) => !id.startsWith("hokm")),
      now: first.clock.now,
      keepContent: true,
      onHeldBack: (plan) => held.push(plan.missing),
      removeFeatures,
    });
    onTestFinished(() => engine.close());
    await engine.start();
    const { call } = guildhallOf(engine);
    const card = await call("GET /v1/players/{id}/card.png", {}, { player: "ann" });
    expect(card.length).toBeGreaterThan(0);
    return engine;
  }
  await startWithoutHokm([]);
  expect(held).toEqual([["hokm", "hokm_cosmetics"]]);
  const engine = await startWithoutHokm(held[0]);
  expect(held).toHaveLength(1);
  expect((await engine.content("default")).items.get("title_expert").retired).toBe(true);
  expect(await engine.audit("default")).toMatchObject({ ok: true, problems: [] });
});
