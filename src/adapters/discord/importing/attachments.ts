import { MINUTE, Refusal, type Port } from "../../../engine/index.ts";
import { CDN, download } from "../cdn.ts";

export const ATTACHMENT_LIMIT_MIB = 25;
const ATTACHMENT_PATH = /^\/(ephemeral-)?attachments\/\d+\/\d+\/[^/]+$/;

/** Gives the bytes of a file that was attached in Discord, or refuses with the cause. */
export type FetchAttachment = (address: string) => Promise<Uint8Array>;

export const ATTACHMENTS: Port<FetchAttachment> = { name: "Discord's attachments" };

export const attachmentFetcher =
  (api?: string): FetchAttachment =>
  async (address) => {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (url?.origin !== CDN || !ATTACHMENT_PATH.test(url.pathname)) {
      throw new Refusal("invalid_attachment");
    }
    const limits = { api, bytes: ATTACHMENT_LIMIT_MIB * 2 ** 20, wait: MINUTE };
    const file = await download(url.pathname + url.search, limits).catch(() => {
      throw new Refusal("attachment_gone");
    });
    if (!file) throw new Refusal("attachment_too_large", { limit: ATTACHMENT_LIMIT_MIB });
    return file;
  };
