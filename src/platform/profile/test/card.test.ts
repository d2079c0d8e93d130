import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { command, Nothing } from "../../../engine/index.ts";
import { fit, legible } from "../png/lettering.ts";

const CARD = "GET /v1/players/{id}/card";
const PNG = "GET /v1/players/{id}/card.png";

const content = {
  events: { lap: {} },
  stats: { laps: { on: "lap", fold: "count", name: "Laps" }, secret: { on: "lap", fold: "count" } },
  achievements: {
    runner: { name: "Runner", stat: "laps", goal: 1, icon: "run", rarity: "rare" },
    racer: { name: "Racer", stat: "laps", goal: 1, icon: "no-such-icon", rarity: "epic" },
    tireless: { name: "Tireless", stat: "laps", goal: 99 },
    pioneer: { name: "Pioneer", stat: "laps", goal: 1, badge: true },
  },
  items: {
    founder: { name: "Founder", slot: "title" },
    jade: { name: "Jade", slot: "border", look: { colors: ["#00ff00"] } },
  },
};

async function wear(hall, player, slot, item) {
  await hall.call("POST /v1/players/{id}/items", { item }, { player });
  await hall.call("PUT /v1/players/{id}/equipped/{slot}", { slot, item }, { player });
}

async function pixelAt(png, x, y) {
  const pen = createCanvas(1200, 630).getContext("2d");
  pen.drawImage(await loadImage(png), 0, 0);
  return [...pen.getImageData(x, y, 1, 1).data].slice(0, 3);
}

test("anyone may read a card: medals apart from badges, named stats, and no balances", async () => {
  const hall = await openServer({ content });
  await hall.join("ann");
  await hall.call("POST /v1/players/{id}/events", { type: "lap" }, { player: "ann" });
  const { body } = await hall.send("GET /v1/players/ann/card", { token: null });
  expect(body).toMatchObject({ name: "ann", title: "Adventurer", level: 1, rank: null });
  expect(body.medals.map(({ id, color }) => [id, color])).toEqual([
    ["racer", "#b98aff"],
    ["runner", "#5aa9ff"],
  ]);
  expect(body.badges.map(({ id }) => id)).toEqual(["pioneer"]);
  expect(body.stats).toEqual([{ id: "laps", name: "Laps", value: 1 }]);
  expect(JSON.stringify(body)).not.toMatch(/balance|coins/);

  const image = await hall.send("GET /v1/players/ann/card.png", { token: null });
  expect([image.status, image.headers.get("content-type")]).toEqual([200, "image/png"]);
  expect((await hall.send("GET /v1/players/bob/card.png", { token: null })).status).toBe(404);
});

test("the card has the level, the way to the next, and the rank by XP", async () => {
  const train = command({
    name: "train",
    summary: "Earns XP.",
    route: undefined,
    access: "self",
    input: Nothing,
    result: Nothing,
    run(ctx) {
      ctx.addXp(100);
      return {};
    },
  });
  const hall = await openHall({ features: [{ id: "gym", operations: [train] }] });
  const [ann, bob] = [await hall.join("ann"), await hall.join("bob")];
  for (const player of [ann, bob, bob]) await player.call(train);
  expect(await ann.call(CARD)).toMatchObject({ level: 1, rank: 2 });
  expect(await bob.call(CARD)).toMatchObject({
    level: 2,
    rank: 1,
    levelProgress: { into: 85, span: 260 },
  });
  expect((await ann.chat(".profile")).text).toContain("Level 1 · Rank #2");
});

test("a title and a border take the place of the tier's", async () => {
  const hall = await openHall({ content });
  const ann = await hall.join("ann");
  await wear(hall, "ann", "tier", "gold_tier");
  expect((await ann.call(CARD)).title).toBe("Gold Warden");
  await wear(hall, "ann", "title", "founder");
  await wear(hall, "ann", "border", "jade");
  expect((await ann.call(CARD)).title).toBe("Founder");
  expect(await pixelAt(await ann.call(PNG), 600, 20)).toEqual([0, 255, 0]);
});

test("the PNG shows the picture, on the side where reading starts", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  await wear(hall, "ann", "picture", "picture5");
  const skin = [0xdf, 0xb0, 0x68];
  expect(await pixelAt(await ann.call(PNG), 188, 235)).toEqual(skin);
  expect(await pixelAt(await ann.call(PNG, { lang: "fa" }), 1012, 235)).toEqual(skin);
});

test("a face is drawn once, and its address changes only with the card", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  const look = async () => [(await ann.chat(".profile")).image.path, await ann.call(PNG)];
  const [path, png] = await look();
  await ann.grant(5);
  const [samePath, samePng] = await look();
  expect(samePath).toBe(path);
  expect(samePng).toBe(png);
  await wear(hall, "ann", "aura", "epic_aura");
  const [newPath, newPng] = await look();
  expect(newPath).not.toBe(path);
  expect(newPng.equals(png)).toBe(false);
});

test("a screen's image is served from the realm that showed it", async () => {
  const hall = await openServer();
  await hall.engine.openRealm("north");
  const ann = await hall.join("discord:1", "Ann", "north");
  const { image } = await ann.chat(".profile");
  expect(image.path).toContain("?realm=north");
  expect((await hall.send(`GET ${image.path}`, { token: null })).status).toBe(200);
});

test("any name stays text on someone else's screen, and is drawn", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  for (const name of ["<b>@everyone", "علی رضایی", "Sara (سارا) 99", "{player}", "👨‍👩‍👧".repeat(32)]) {
    const bob = await hall.join("bob", name);
    const screen = await ann.chat(".profile @bob");
    expect(screen.title).toContain(name);
    expect(screen.buttons).toEqual([]);
    expect((await bob.call(PNG)).equals(await ann.call(PNG)), name).toBe(false);
  }
});

test("lettering follows the first letter, fits its room, and drops what no font has", () => {
  const pen = createCanvas(10, 10).getContext("2d");
  const style = { size: 60, color: "#ffffff", width: 400 };
  const directionOf = (text) => fit(pen, text, style) && pen.direction;
  expect(["۱۲ کاوه Jr", "Sara سارا"].map(directionOf)).toEqual(["rtl", "ltr"]);
  const cut = fit(pen, "W".repeat(32), style);
  expect(cut).toMatch(/^W+…$/);
  expect(pen.measureText(cut).width).toBeLessThanOrEqual(400);
  expect(legible(pen, "گچ‌پژ \u{10fff0}Zoë")).toBe("گچ‌پژ Zoë");
});

test("a card's first stats are a ranked one from each category", async () => {
  const stat = (category) => ({ on: "lap", fold: "count", name: "Laps", category });
  const hall = await openHall({
    content: {
      events: { lap: {} },
      categories: { road: { name: "Road" }, sea: { name: "Sea" } },
      stats: { a: stat("road"), b: stat("road"), c: stat("road"), d: stat("sea") },
      leaderboards: { b: { stat: "b" }, c: { stat: "c" }, d: { stat: "d" } },
    },
  });
  await hall.join("ann");
  await hall.call("POST /v1/players/{id}/events", { type: "lap" }, { player: "ann" });
  const { stats } = await hall.call(CARD, {}, { player: "ann" });
  expect(stats.map(({ id }) => id)).toEqual(["b", "d", "a", "c"]);
});
