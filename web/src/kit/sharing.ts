import { inRealm } from "./api/session.ts";

/** The whole address of a page in this realm, to hand to someone else. */
export const linkTo = (path: string): string => location.origin + inRealm(path);

/** False when it is refused, or there is no clipboard, as on a page that is served over plain HTTP. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Offers an address in the device's share sheet. False if there is none, or it would not open. */
export async function openShareSheet(url: string): Promise<boolean> {
  try {
    await navigator.share({ url });
    return true;
  } catch (error) {
    // The player closed the sheet.
    return error instanceof DOMException && error.name === "AbortError";
  }
}
