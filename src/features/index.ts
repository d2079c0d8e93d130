import { achievements } from "./achievements/index.ts";
import { admin } from "./admin/index.ts";
import { adventure } from "./adventure/index.ts";
import { cosmetics } from "./cosmetics/index.ts";
import { cookies } from "./cookies/index.ts";
import { currencies } from "./currencies/index.ts";
import { economy } from "./economy/index.ts";
import { hokm } from "./hokm/index.ts";
import { hokmCosmetics } from "./hokm_cosmetics/index.ts";
import { guilds } from "./guilds/index.ts";
import { icons } from "./icons/index.ts";
import { leaderboards } from "./leaderboards/index.ts";
import { meetups } from "./meetups/index.ts";
import { payments } from "./payments/index.ts";
import { portraits } from "./portraits/index.ts";
import { profile } from "./profile/index.ts";
import { push } from "./push/index.ts";
import { quests } from "./quests/index.ts";
import { realm } from "./realm/index.ts";
import { recurringSales } from "./recurring_sales/index.ts";
import { safety } from "./safety/index.ts";
import { sales } from "./sales/index.ts";
import { saucer, saucerGames } from "./saucer/index.ts";
import { settings } from "./settings/index.ts";
import { shop } from "./shop/index.ts";
import { staff } from "./staff/index.ts";
import { strike } from "./strike/index.ts";
import { wallet } from "./wallet/index.ts";

/** In the order in which help, the shop and the profile show them. */
export const builtInFeatures = [
  realm,
  icons,
  currencies,
  profile,
  portraits,
  wallet,
  shop,
  recurringSales,
  cosmetics,
  push,
  sales,
  adventure,
  guilds,
  cookies,
  saucer,
  ...saucerGames,
  strike,
  hokm,
  hokmCosmetics,
  payments,
  meetups,
  quests,
  achievements,
  leaderboards,
  economy,
  settings,
  safety,
  staff,
  admin,
] as const;
