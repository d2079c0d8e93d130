import { defineFeature } from "guildhall/sdk";
import { auditStakes } from "./audit.ts";
import { content } from "./content.ts";
import { deriveContent } from "./daily-content.ts";
import { deals } from "./daily.ts";
import { moveOn, searchMove } from "./flow.ts";
import { links, pastMatches } from "./history.ts";
import { readDaily, startDaily } from "./operations/daily.ts";
import { forfeit, lapseVote } from "./operations/forfeit.ts";
import { listMatches, readMatch, readSharedMatch, shareMatch } from "./operations/history.ts";
import { readLobby, readRecord, reportPresence } from "./operations/lobby.ts";
import { playMove, sayPhrase, sendSticker, takeSeatBack } from "./operations/play.ts";
import { joinQueue, quitQueue, serveQueue } from "./operations/queue.ts";
import { reportResult, reports } from "./operations/results.ts";
import { putOffReview, readReview, requestReview } from "./operations/review.ts";
import { saveVerdicts, workOnReview } from "./operations/review.ts";
import { joinTable, leaveTable, openTable, readTable } from "./operations/tables.ts";
import { rematch, startTable, swapSeats, waitingAt } from "./operations/tables.ts";
import { privacy } from "./privacy.ts";
import { recordScreen } from "./chat.ts";
import { closeTable } from "./seating.ts";
import { hokmSettings } from "./settings.ts";
import { codes, queues, tables, visitors } from "./state.ts";
import { strings } from "./strings.ts";
import { simulate } from "./simulate.ts";
import { demo } from "./demo.ts";

export { RANKS } from "./rules/ranks.ts";
export type { MatchSummary, Replay, Review, ReviewedMove } from "./history-views.ts";
export type { Face, HokmNotices, LobbyView, QueueView } from "./schemas.ts";
export type { RecordView, Reward, TableView } from "./schemas.ts";

export const hokm = defineFeature({
  id: "hokm",
  includes: ["hokm_cosmetics"],
  game: true,
  needs: ["currencies", "achievements", "leaderboards", "friends"],
  content,
  deriveContent,
  settings: hokmSettings,
  strings,
  documents: [tables, codes, queues, visitors, reports, pastMatches, links, deals],
  privacy,
  operations: [
    readLobby,
    readRecord,
    reportPresence,
    joinQueue,
    quitQueue,
    openTable,
    joinTable,
    readTable,
    swapSeats,
    startTable,
    rematch,
    leaveTable,
    playMove,
    takeSeatBack,
    forfeit,
    sendSticker,
    sayPhrase,
    listMatches,
    readMatch,
    shareMatch,
    readSharedMatch,
    requestReview,
    readReview,
    readDaily,
    startDaily,
    reportResult,
    serveQueue,
    moveOn,
    searchMove,
    lapseVote,
    closeTable,
    workOnReview,
  ],
  innerCommands: [saveVerdicts, putOffReview],
  allowedWhenDisabled: [
    reportPresence,
    quitQueue,
    leaveTable,
    playMove,
    takeSeatBack,
    forfeit,
    sendSticker,
    sayPhrase,
  ],
  joinable: waitingAt,
  chat: [recordScreen],
  audit: auditStakes,
  simulate,
  demo,
});
