import { defineFeature, settingsOf } from "guildhall/sdk";
import { announcers, lotteryCommands, winnerMessenger } from "./chat.ts";
import { demo } from "./demo.ts";
import { auditLottery, drawLottery, dropTickets } from "./drawing.ts";
import { buyTickets, readLottery } from "./playing.ts";
import { lotteryMenu } from "./settings.ts";
import { staffCommands } from "./staff/chat.ts";
import { closeLottery, readLotteryAsStaff, startLottery } from "./staff/operations.ts";
import { stopLottery, storeLottery } from "./staff/operations.ts";
import { holdings, lotteries, purchases } from "./state.ts";
import { strings } from "./strings.ts";

export const lottery = defineFeature({
  id: "lottery",
  needs: ["offers", "inbox", "wallet"],
  game: true,
  settings: lotteryMenu,
  isUsed: (content) => settingsOf(content, lotteryMenu).shown,
  strings,
  documents: [lotteries, purchases, holdings],
  privacy: { impersonal: [lotteries, purchases], kept: [holdings] },
  operations: [readLottery, buyTickets, drawLottery, dropTickets],
  chat: lotteryCommands,
  announcers,
  messengers: [winnerMessenger],
  audit: auditLottery,
  demo,
});

/** A feature of its own, so that staff can start the lottery while members see nothing of it. */
export const lotteryTools = defineFeature({
  id: "lottery_tools",
  needs: ["lottery"],
  innerCommands: [storeLottery, closeLottery],
  operations: [readLotteryAsStaff, startLottery, stopLottery],
  chat: staffCommands,
});
