import { defineFeature } from "guildhall/sdk";
import { closePeriod, onBoardEntered, openBoards, sweepPeriod } from "./closing.ts";
import { readLeaderboard, readPeriod, readPlace } from "./operations.ts";
import { closingAnnouncer, top } from "./chat.ts";
import { listScores, removeScore } from "./staff.ts";
import { strings } from "./strings.ts";

export type { BoardClosed, PrizeWon } from "./closing.ts";
export { Place, playersBoard, viewPlaces } from "./operations.ts";
export { hasRemovableScores } from "./staff.ts";
export { removeScore, top };

export const leaderboards = defineFeature({
  id: "leaderboards",
  needs: ["inbox", "portraits"],
  strings,
  content: { events: { prize_won: { board: "string", rank: "integer" } } },
  operations: [
    readLeaderboard,
    readPlace,
    readPeriod,
    listScores,
    removeScore,
    closePeriod,
    sweepPeriod,
  ],
  reactions: { board_entered: onBoardEntered },
  open: openBoards,
  chat: [top],
  announcers: [closingAnnouncer],
});
