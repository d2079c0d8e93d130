import { achievements } from "./platform/achievements/index.ts";
import { admin } from "./admin/chat-commands/index.ts";
import { adventure } from "./games/adventure/index.ts";
import { cosmetics } from "./platform/cosmetics/index.ts";
import { cookies } from "./games/saucer/cookies/index.ts";
import { currencies } from "./platform/currencies/index.ts";
import { economy } from "./admin/economy/index.ts";
import { hokm } from "./games/hokm/index.ts";
import { hokmCosmetics } from "./games/hokm/cosmetics/index.ts";
import { guilds } from "./games/adventure/guilds/index.ts";
import { icons } from "./platform/icons/index.ts";
import { leaderboards } from "./platform/leaderboards/index.ts";
import { meetups } from "./community/meetups/index.ts";
import { payments } from "./platform/payments/index.ts";
import { portraits } from "./platform/portraits/index.ts";
import { profile } from "./platform/profile/index.ts";
import { push } from "./platform/push/index.ts";
import { quests } from "./platform/quests/index.ts";
import { realm } from "./platform/realm/index.ts";
import { recurringSales } from "./platform/recurring-sales/index.ts";
import { safety } from "./admin/safety/index.ts";
import { sales } from "./platform/sales/index.ts";
import { saucer, saucerGames } from "./games/saucer/index.ts";
import { settings } from "./admin/settings/index.ts";
import { shop } from "./platform/shop/index.ts";
import { staff } from "./admin/staff/index.ts";
import { strike } from "./games/saucer/strike/index.ts";
import { wallet } from "./platform/wallet/index.ts";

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
