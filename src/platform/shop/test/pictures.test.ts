import sharp from "sharp";
import { expect, test } from "vitest";
import { openServer } from "../../../../test/support/hall.ts";

test("a shelf shows its items side by side, and a purchase shows the item", async () => {
  const hall = await openServer();
  const ann = await hall.join("ann");
  const { image } = await ann.chat(".shop picture");
  expect(image.alt).toContain("Robber");
  const png = await (await fetch(hall.url + image.path)).arrayBuffer();
  expect(await sharp(png).metadata()).toMatchObject({ format: "png", width: 752, height: 662 });

  const { thumbnail } = await ann.chat(".buy picture1");
  expect(thumbnail).toEqual({ path: "/v1/items/picture1/art.svg", alt: "Robber" });

  const statusOf = async (items) => (await hall.send(`GET /v1/showcase.png?items=${items}`)).status;
  expect(await statusOf(Array(13).fill("picture1").join())).toBe(400);
  expect(await statusOf("nothing")).toBe(404);
});
