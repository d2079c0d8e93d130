import { defineFeature } from "guildhall/sdk";
import { auditVault } from "./audit.ts";
import { conduct } from "./conduct.ts";
import { content } from "./content.ts";
import { limitScreens } from "./chat/limits.ts";
import { excludeSelf, readLimits, setLossLimit } from "./limits.ts";
import { chooseStealing, collect, heist, recover, steal, watchGift } from "./operations.ts";
import { profileScreen } from "./profile.ts";
import { giveShare, screens } from "./chat/commands.ts";
import { cookieSettings } from "./settings.ts";
import { vaultCommand } from "./chat/staff.ts";
import { fillVault, vaultSizing } from "./sizing.ts";
import { countStake, ownLimits } from "./stakes.ts";
import { strings } from "./strings.ts";
import { adjustVault, checkReversal, earmarks, holds } from "./vault.ts";
import { openVault, readVault, releaseHolds, VAULT } from "./vault.ts";
import { readCookieProfile, readCookies, readRivals } from "./views.ts";
import { simulate } from "./simulate.ts";

export { feats, statsOf, type Feat, type StatDefinition } from "./feats.ts";
export { COLORS, sayBalance, sayWhen, toSaucer } from "./chat/commands.ts";
export { COOKIES, holds, listHolds, payReward } from "./vault.ts";
export { readVault, setHold, setJackpot, vaultOf } from "./vault.ts";
export { LimitsView, viewLimits } from "./limits.ts";
export { closeStake, takeStake } from "./stakes.ts";
export { cookieSettings, ownLimits, readCookies };

export const cookies = defineFeature({
  id: "cookies",
  game: true,
  needs: ["currencies", "wallet", "achievements", "leaderboards"],
  content,
  settings: cookieSettings,
  strings,
  documents: [earmarks, holds, conduct, ownLimits],
  privacy: {
    impersonal: [earmarks],
    own: [holds],
    kept: [conduct, ownLimits],
    erase: releaseHolds,
  },
  innerCommands: [giveShare, fillVault],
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
    readLimits,
    setLossLimit,
    excludeSelf,
  ],
  allowedWhenDisabled: [chooseStealing, setLossLimit, excludeSelf],
  reactions: { gift_given: watchGift },
  reversible: { [VAULT]: checkReversal },
  chat: [...screens, profileScreen, ...limitScreens, vaultCommand],
  countStake,
  vault: vaultSizing,
  open: openVault,
  audit: auditVault,
  simulate,
});
