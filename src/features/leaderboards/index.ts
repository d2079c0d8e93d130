import { defineFeature } from "../../chat/index.ts";
import { closePeriod, onBoardEntered, openBoards, sweepPeriod } from "./closing.ts";
import { readLeaderboard, readPeriod, readPlace } from "./operations.ts";
import { closingAnnouncer, top } from "./screens.ts";
import { strings } from "./strings.ts";

export type { BoardClosed, PrizeWon } from "./closing.ts";
export { top };

export const leaderboards = defineFeature({
  id: "leaderboards",
  strings,
  content: { events: { prize_won: { board: "string", rank: "integer" } } },
  operations: [readLeaderboard, readPlace, readPeriod, closePeriod, sweepPeriod],
  reactions: { board_entered: onBoardEntered },
  open: openBoards,
  chat: [top],
  announcers: [closingAnnouncer],
});
