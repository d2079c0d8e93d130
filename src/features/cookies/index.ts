import { defineFeature } from "../../chat/index.ts";
import { conduct } from "./conduct.ts";
import { content } from "./content.ts";
import { chooseStealing, collect, heist, recover, steal, watchGift } from "./operations.ts";
import { profileScreen } from "./profile.ts";
import { screens } from "./screens.ts";
import { cookieSettings } from "./settings.ts";
import { strings } from "./strings.ts";
import { adjustVault, auditVault, checkReversal, earmarks, holds } from "./vault.ts";
import { openVault, readVault, VAULT } from "./vault.ts";
import { readCookieProfile, readCookies, readRivals } from "./views.ts";

export { feats, tallies, type Feat, type Tally } from "./feats.ts";
export { COLORS, sayBalance, sayWhen, toSaucer } from "./screens.ts";
export { COOKIES, holds, listHolds, moveCookies, payReward } from "./vault.ts";
export { readVault, setHold, setJackpot, VAULT, vaultOf } from "./vault.ts";
export { cookieSettings, readCookies };

export const cookies = defineFeature({
  id: "cookies",
  game: true,
  needs: ["currencies", "wallet", "achievements", "leaderboards"],
  content,
  settings: cookieSettings,
  strings,
  documents: [earmarks, holds, conduct],
  operations: [
    readVault,
    adjustVault,
    collect,
    steal,
    chooseStealing,
    recover,
    heist,
    readCookies,
    readRivals,
    readCookieProfile,
  ],
  whileOff: [chooseStealing],
  reactions: { gift_given: watchGift },
  chat: [...screens, profileScreen],
  reversible: { [VAULT]: checkReversal },
  open: openVault,
  audit: auditVault,
});
