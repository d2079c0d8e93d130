import { crc32 } from "node:zlib";
import sharp from "sharp";

export const plain = (width, height, background = "#00ff00") =>
  sharp({ create: { width, height, channels: 3, background } });

/** Stored on its side, as a phone does. Upright, it is red above and blue below. */
export async function phonePhoto() {
  const half = await plain(400, 600, "#ff0000").png().toBuffer();
  return plain(800, 600, "#0000ff")
    .composite([{ input: half, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: "Pocketphone" }, IFD3: { GPSLatitude: "35/1 41/1 0/1" } })
    .jpeg()
    .toBuffer();
}

/** A PNG of a hundred bytes whose header claims any size. */
export async function claiming(width, height) {
  const png = await plain(1, 1).png().toBuffer();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

/** Which of red, green and blue is strongest at a point. */
export async function hueAt(image, left, top) {
  const [...pixel] = await sharp(image)
    .extract({ left, top, width: 1, height: 1 })
    .removeAlpha()
    .raw()
    .toBuffer();
  return ["red", "green", "blue"][pixel.indexOf(Math.max(...pixel))];
}
