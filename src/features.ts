import { achievements } from "./platform/achievements/index.ts";
import { activity } from "./community/activity/index.ts";
import { admin } from "./admin/chat-commands/index.ts";
import { calendars } from "./platform/calendars/index.ts";
import { cloudSaves } from "./platform/saves/index.ts";
import { cosmetics } from "./platform/cosmetics/index.ts";
import { currencies } from "./platform/currencies/index.ts";
import { economy } from "./admin/economy/index.ts";
import { friends } from "./platform/friends/index.ts";
import { giftCodes } from "./platform/codes/index.ts";
import { giveaways, giveawayTools } from "./community/giveaways/index.ts";
import { icons } from "./platform/icons/index.ts";
import { inbox } from "./platform/inbox/index.ts";
import { leaderboards } from "./platform/leaderboards/index.ts";
import { loot } from "./platform/loot/index.ts";
import { lottery, lotteryTools } from "./community/lottery/index.ts";
import { market } from "./platform/market/index.ts";
import { meetups } from "./community/meetups/index.ts";
import { offers } from "./platform/offers/index.ts";
import { oneCurrency } from "./platform/one-currency/index.ts";
import { ownersShop } from "./platform/owners-shop/index.ts";
import { passes } from "./platform/passes/index.ts";
import { pay } from "./platform/pay/index.ts";
import { payments } from "./platform/payments/index.ts";
import { playerReports } from "./platform/reports/index.ts";
import { portraits } from "./platform/portraits/index.ts";
import { profile } from "./platform/profile/index.ts";
import { push } from "./platform/push/index.ts";
import { quests } from "./platform/quests/index.ts";
import { realm } from "./platform/realm/index.ts";
import { recurringSales } from "./platform/recurring-sales/index.ts";
import { safety } from "./admin/safety/index.ts";
import { sales } from "./platform/sales/index.ts";
import { seasonPass } from "./platform/season-pass/index.ts";
import { settings } from "./admin/settings/index.ts";
import { setup } from "./admin/setup/index.ts";
import { shelf } from "./platform/shelf/index.ts";
import { shop } from "./platform/shop/index.ts";
import { staff } from "./admin/staff/index.ts";
import { wallet } from "./platform/wallet/index.ts";
import * as games from "./games/index.ts";

type Game = Extract<(typeof games)[keyof typeof games], readonly unknown[]>;

/** Sorted by their first feature's id, since loaders differ on the order of a module's exports. */
export const builtInGames = Object.entries<unknown>(games)
  .filter((entry): entry is [string, Game] => Array.isArray(entry[1]))
  .sort(([, [a]], [, [b]]) => (a.id < b.id ? -1 : 1));

const gameFeatures = builtInGames.flatMap(([, features]): readonly Game[number][] => features);

/** In the order in which help, the shop and the profile show them. */
export const builtInFeatures = [
  realm,
  icons,
  currencies,
  profile,
  portraits,
  wallet,
  oneCurrency,
  pay,
  shop,
  loot,
  offers,
  shelf,
  recurringSales,
  cosmetics,
  push,
  sales,
  ...gameFeatures,
  payments,
  meetups,
  giveaways,
  lottery,
  activity,
  quests,
  calendars,
  passes,
  seasonPass,
  achievements,
  leaderboards,
  friends,
  inbox,
  giftCodes,
  market,
  ownersShop,
  giveawayTools,
  lotteryTools,
  cloudSaves,
  playerReports,
  economy,
  settings,
  setup,
  safety,
  staff,
  admin,
] as const;
