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
