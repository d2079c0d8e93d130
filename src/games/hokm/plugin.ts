import { hokmCosmetics } from "./cosmetics/index.ts";
import { hokm as main, type HokmNotices } from "./index.ts";

/** @internal */
export const hokm = [main, hokmCosmetics] as const;

declare module "guildhall/sdk" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds to the interface.
  interface Notices extends HokmNotices {}
}
