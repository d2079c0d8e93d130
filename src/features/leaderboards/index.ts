import { defineFeature } from "../../chat/index.ts";
import { defineStrings } from "../../engine/index.ts";
import { readLeaderboard, readPlace } from "./operations.ts";
import { top } from "./screens.ts";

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
    "refusal.unknown_board": "جدولی با شناسهٔ «{id}» نداریم.",
  },
});

export const leaderboards = defineFeature({
  id: "leaderboards",
  strings,
  operations: [readLeaderboard, readPlace],
  chat: [top],
});
