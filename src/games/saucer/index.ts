import { defineFeature } from "guildhall/sdk";
import { COOKIES } from "./cookies/index.ts";
import { content } from "./content.ts";
import { hubScreens } from "./chat/hub.ts";
import { describeEntries } from "./history.ts";
import { lastRounds, readSaucer, settlements } from "./rounds.ts";
import { saucerSettings } from "./settings.ts";
import { strings } from "./strings.ts";
import { simulate } from "./simulate.ts";
import { demo } from "./demo.ts";

export { defineGame, Played, Wager } from "./game.ts";
export { showRound } from "./chat/menu.ts";
export { addToStake, holdRound, openRound, settleRound } from "./rounds.ts";

export const saucer = defineFeature({
  id: "saucer",
  includes: ["slots", "blackjack", "roulette"],
  game: true,
  needs: ["cookies"],
  content,
  settings: saucerSettings,
  strings,
  documents: [lastRounds, settlements],
  privacy: { own: [lastRounds, settlements] },
  operations: [readSaucer],
  allowedWhenDisabled: [],
  describeEntries,
  chat: hubScreens,
  check({ currencies }) {
    const message = "the Saucer plays for this currency, so it cannot be buyable";
    return currencies.get(COOKIES)?.buyable ? [{ path: ["currencies", COOKIES], message }] : [];
  },
  economy: () => ({ wagered: [COOKIES] }),
  simulate,
  demo,
});
