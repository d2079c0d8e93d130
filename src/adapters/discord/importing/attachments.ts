import { MINUTE, Refusal, type Port } from "../../../engine/index.ts";
import { CDN } from "../members.ts";

export const ATTACHMENT_LIMIT_MIB = 25;
const ATTACHMENT_PATH = /^\/(ephemeral-)?attachments\/\d+\/\d+\/[^/]+$/;

/** Gives the bytes of a file that was attached in Discord, or refuses with the cause. */
export type FetchAttachment = (address: string) => Promise<Uint8Array>;

export const ATTACHMENTS: Port<FetchAttachment> = { name: "Discord's attachments" };

async function download(url: string): Promise<Uint8Array> {
  const { ok, body } = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(MINUTE) });
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if (!ok) break;
    size += chunk.length;
    if (size > ATTACHMENT_LIMIT_MIB * 2 ** 20) {
      throw new Refusal("attachment_too_large", { limit: ATTACHMENT_LIMIT_MIB });
    }
    chunks.push(chunk);
  }
  if (!ok) throw new Refusal("attachment_gone");
  return Buffer.concat(chunks);
}

/** Fetches from Discord's CDN and nowhere else. Where `api` replaces Discord's API, so does its host. */
export const attachmentFetcher =
  (api?: string): FetchAttachment =>
  async (address) => {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (url?.origin !== CDN || !ATTACHMENT_PATH.test(url.pathname)) {
      throw new Refusal("invalid_attachment");
    }
    const origin = api === undefined ? CDN : new URL(api).origin;
    return download(origin + url.pathname + url.search).catch((error: unknown) => {
      throw error instanceof Refusal ? error : new Refusal("attachment_gone");
    });
  };
