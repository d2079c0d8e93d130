import { LRUCache } from "lru-cache";
import type { FetchAvatar } from "../../chat/index.ts";
import { MINUTE } from "../../engine/index.ts";
import { CDN, download } from "./cdn.ts";

const SIDE = 256;
const BYTE_LIMIT = 512 * 1024;
const CACHE_BYTES = 32 * 2 ** 20;
/** After this, a card is drawn without the avatar. */
const WAIT = 1500;
const PNG_SIGNATURE = "89504e470d0a1a0a";
const AVATAR_PATH = /^\/(avatars\/\d+|guilds\/\d+\/users\/\d+\/avatars)\/\w+\.png$/;
const NONE = Buffer.alloc(0);

async function fetchAvatar(path: string, api?: string): Promise<Buffer> {
  const file = await download(`${path}?size=${SIDE}`, { api, bytes: BYTE_LIMIT, wait: WAIT });
  if (file?.toString("hex", 0, 8) !== PNG_SIGNATURE) return NONE;
  // Decoded here, so that no drawing can fail on it later.
  const { default: sharp } = await import("sharp");
  return sharp(file, { limitInputPixels: 1024 ** 2 })
    .resize(SIDE, SIDE)
    .png()
    .toBuffer();
}

/** An address names one picture for good. A failure is kept for a minute. */
export function avatarFetcher(api?: string): FetchAvatar {
  const cache = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (png) => png.length + 1024,
    ignoreFetchAbort: true,
    async fetchMethod(path, _stale, { options }) {
      const png = await fetchAvatar(path, api).catch(() => NONE);
      if (png === NONE) options.ttl = MINUTE;
      return png;
    },
  });
  return async (url) => {
    const path = url.slice(CDN.length);
    if (!url.startsWith(CDN) || !AVATAR_PATH.test(path)) return undefined;
    const png = await cache.fetch(path);
    return png === NONE ? undefined : png;
  };
}
