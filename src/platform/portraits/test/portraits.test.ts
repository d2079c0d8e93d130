import sharp from "sharp";
import { expect, test } from "vitest";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { claiming, hueAt, phonePhoto, plain } from "../../../../test/support/images.ts";
import { command, levelOf, Nothing } from "../../../engine/index.ts";

const [READ, UPLOAD, REMOVE] = ["GET", "PUT", "DELETE"].map((v) => `${v} /v1/players/{id}/image`);
const FILE = "GET /v1/players/{id}/image.webp";
const VISIBILITY = "PUT /v1/players/{id}/image/visibility";

const give = (hall, player, item) => hall.call("POST /v1/players/{id}/items", { item }, { player });

async function open() {
  const hall = await openServer();
  const { token, player } = await hall.guest("Ann");
  await give(hall, player.id, "fabled_tier");
  const upload = (raw) => hall.send("PUT /v1/players/me/image", { raw, token });
  return { hall, upload, ann: hall.as(player.id) };
}

test("a sideways phone photo comes out upright and square, without its location", async () => {
  const { hall, upload, ann } = await open();
  const photo = await phonePhoto();
  const before = await sharp(photo).metadata();
  expect([before.orientation, before.exif.includes("Pocketphone")]).toEqual([6, true]);
  const { image } = (await upload(photo)).body;

  const response = await fetch(hall.url + image);
  expect(response.headers.get("content-type")).toBe("image/webp");
  const stored = Buffer.from(await response.arrayBuffer());
  const { width, height, exif, xmp, icc } = await sharp(stored).metadata();
  expect([width, height, exif ?? xmp ?? icc]).toEqual([512, 512, undefined]);
  expect([await hueAt(stored, 490, 20), await hueAt(stored, 20, 490)]).toEqual(["red", "blue"]);

  expect((await ann.read()).image).toBe(image);
  expect((await ann.call("GET /v1/players/{id}/card")).image).toBe(image);
  expect(
    (await hall.call("GET /v1/leaderboards/{board}", { board: "coins" })).data[0].player.image,
  ).toBe(image);
  const card = await ann.call("GET /v1/players/{id}/card.png");
  expect([await hueAt(card, 188, 120), await hueAt(card, 188, 290)]).toEqual(["red", "blue"]);
});

test("a bad upload is refused with its cause, and the old image stays", async () => {
  const { hall, upload, ann } = await open();
  const { image } = (await upload(await plain(3, 2).webp().toBuffer())).body;
  const photo = await phonePhoto();
  for (const [file, code, detail] of [
    ["", "invalid_image_type", "not a PNG, JPEG or WebP"],
    [
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      "invalid_image_type",
      "not a PNG",
    ],
    [await plain(9, 9).gif().toBuffer(), "invalid_image_type", "not a PNG"],
    [photo.subarray(0, 20), "invalid_image_data", "damaged"],
    [photo.subarray(0, -1000), "invalid_image_data", "cut short"],
    [await claiming(8001, 8000), "invalid_image_size", "8,001 × 8,000 pixels"],
    [await claiming(100_000, 100_000), "invalid_image_size", "64 megapixels"],
    [await claiming(1, 30_000), "invalid_image_size", "20,000 pixels a side"],
  ]) {
    const { status, body } = await upload(file);
    expect([status, body.code, body.detail]).toEqual([400, code, expect.stringContaining(detail)]);
  }
  const tooLarge = await upload(Buffer.alloc(25 * 2 ** 20 + 1));
  expect([tooLarge.status, tooLarge.body.code]).toEqual([413, "body_too_large"]);
  expect((await ann.read()).image).toBe(image);
  expect(hall.errors).toEqual([]);
});

test("the gate opens at level 25, and a coin tier does not open it", async () => {
  let xp = 0;
  const train = command({
    name: "train",
    summary: "Earns XP.",
    route: undefined,
    access: "self",
    input: Nothing,
    result: Nothing,
    run: (ctx) => (ctx.addXp(xp), {}),
  });
  const hall = await openHall({ features: [{ id: "gym", operations: [train] }] });
  const { levels } = await hall.engine.content("default");
  const ann = await hall.join("ann");
  const file = await plain(9, 9).png().toBuffer();
  await give(hall, "ann", "gold_tier");
  while (levelOf(levels, xp + 1).level < 25) xp++;
  await ann.call(train);
  await expect(ann.call(UPLOAD, { file })).rejects.toMatchObject({
    code: "image_locked",
    params: { level: 25 },
  });
  expect((await ann.chat(".image")).text).toContain("level 25");
  xp = 1;
  await ann.call(train);
  expect((await ann.call(UPLOAD, { file })).image).toContain("/ann/image.webp");
});

test("hiding keeps it stored and out of sight, and only its owner or staff remove it", async () => {
  const { hall, upload, ann } = await open();
  const { image } = (await upload(await plain(9, 9).png().toBuffer())).body;
  await ann.call(VISIBILITY, { shown: false });
  expect(await ann.call(READ)).toMatchObject({ shown: false, stored: expect.any(String) });
  expect((await hall.send(`GET ${image}`, { token: null })).status).toBe(404);
  await ann.chat(".image show");
  expect((await ann.read()).image).toBe(image);

  await give(hall, ann.id, "picture1");
  await ann.chat(".equip picture1");
  expect((await ann.read()).image).toBeNull();
  await ann.call(VISIBILITY, { shown: true });
  expect((await upload(await phonePhoto())).body.image).not.toBe(image);

  const bob = await hall.join("bob");
  await expect(bob.call(REMOVE, {}, { player: ann.id })).rejects.toThrow("forbidden");
  expect((await hall.send(`DELETE /v1/players/${ann.id}/image`)).status).toBe(200);
  await expect(ann.call(FILE)).rejects.toThrow("unknown_image");
  await expect(ann.call(VISIBILITY, { shown: true })).rejects.toThrow("no_image");
  await hall.expectCleanAudit();
});
