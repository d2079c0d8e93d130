import { defineFeature } from "../../chat/index.ts";
import { defineStrings } from "../../engine/index.ts";
import { closePeriod, onBoardEntered, openBoards, sweepPeriod } from "./closing.ts";
import { readLeaderboard, readPeriod, readPlace } from "./operations.ts";
import { closingAnnouncer, top } from "./screens.ts";

export type { BoardClosed, PrizeWon } from "./closing.ts";
export { readLeaderboard, readPlace, top };

const strings = defineStrings({
  en: {
    "feature.leaderboards": "Leaderboards",
    "command.top": "See who leads, and your own place",
    "top.title": "Top ten: {board}",
    "top.empty": "Nobody has a score yet.",
    "top.own": "You are number {rank, number}, with {score, number}.",
    "top.unranked": "You are not on this board yet.",
    "top.pick": "Pick a board",
    "top.ends": "Ends",
    "top.over": "This board has ended for good.",
    "top.prizes": "Prizes",
    "top.last": "Last winners",
    "top.closed": "The results are in: {board}",
    "top.won": "You finished number {rank, number}: {board}",
    "reason.prize": "Prize: {board}",
    "refusal.unknown_board": "There is no leaderboard “{id}”.",
  },
  fa: {
    "feature.leaderboards": "رده‌بندی",
    "command.top": "دیدن صدرنشین‌ها و رتبهٔ خودتان",
    "top.title": "ده نفر برتر: {board}",
    "top.empty": "هنوز کسی امتیازی ندارد.",
    "top.own": "شما با {score, number} نفر {rank, number} هستید.",
    "top.unranked": "هنوز در این جدول نیستید.",
    "top.pick": "انتخاب جدول",
    "top.ends": "پایان",
    "top.over": "این جدول برای همیشه بسته شده است.",
    "top.prizes": "جایزه‌ها",
    "top.last": "برندگان دورهٔ پیش",
    "top.closed": "نتیجه‌ها مشخص شد: {board}",
    "top.won": "نفر {rank, number} شدید: {board}",
    "reason.prize": "جایزه: {board}",
    "refusal.unknown_board": "جدولی با شناسهٔ «{id}» نداریم.",
  },
});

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
