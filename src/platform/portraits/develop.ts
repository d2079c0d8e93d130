import { Refusal } from "guildhall/sdk";
import { MEGAPIXEL_LIMIT, SIDE_LIMIT } from "./rules/limits.ts";

const SIDE = 512;
const QUEUE_LIMIT = 8;

/** PNG, JPEG and WebP. No other decoder, such as the one for SVG, ever sees an upload. */
const SIGNATURE = /^(89504e470d0a1a0a|ffd8ff|52494646.{8}57454250)/;

let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** Decoding uses the threads that files and passwords need too, so images take turns. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  if (waiting === QUEUE_LIMIT) throw new Refusal("busy");
  waiting++;
  const turn = queue.then(work).finally(() => waiting--);
  queue = turn.catch(() => undefined);
  return turn;
}

function damaged(): never {
  throw new Refusal("invalid_image_data");
}

/** An upload as an upright square WebP that holds pixels and nothing else. */
export async function develop(upload: Uint8Array): Promise<Buffer> {
  if (!SIGNATURE.test(Buffer.from(upload.subarray(0, 12)).toString("hex"))) {
    throw new Refusal("invalid_image_type");
  }
  // A large native module, which a server that gets no upload never loads.
  const { default: sharp } = await import("sharp");
  // Some phones' photos draw warnings, and decode well.
  const image = sharp(upload, { limitInputPixels: false, failOn: "error" });

  // Only the header is read, so a small file that claims to be vast costs nothing.
  const { width, height } = await image.metadata().catch(damaged);
  if (width * height > MEGAPIXEL_LIMIT * 1e6 || Math.max(width, height) > SIDE_LIMIT) {
    const limits = { megapixels: MEGAPIXEL_LIMIT, side: SIDE_LIMIT };
    throw new Refusal("invalid_image_size", { width, height, ...limits });
  }
  image.autoOrient().resize(SIDE, SIDE, { fit: "cover" }).webp({ quality: 85 });
  return inTurn(() => image.timeout({ seconds: 20 }).toBuffer().catch(damaged));
}
