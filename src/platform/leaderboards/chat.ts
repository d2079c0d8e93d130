import { announcer, chatCommand, find, layout, param, type Board, type Chat } from "guildhall/sdk";
import type { Bundle, Field } from "guildhall/sdk";
import type { Audience } from "../../chat/index.ts";
import { boardsInUse } from "../../engine/index.ts";
import type { BoardClosed } from "./closing.ts";
import { readLeaderboard, readPeriod, readPlace, type PeriodView } from "./operations.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

const boardsOf = ({ content }: Chat): Board[] =>
  boardsInUse(content).filter(({ subject }) => subject === "player");

/** The most places that one field lists. */
const LISTED = 5;
/** So that as many prizes fit in a field. */
const PRIZE_LIMIT = 130;

const sayRank = ({ t }: Audience, rank: number): string => MEDALS[rank - 1] ?? `${t.number(rank)}.`;

function sayPlace(
  audience: Audience,
  name: string,
  {
    rank,
    score,
    prize = {},
    gives = prize,
  }: { rank: number; score: number; prize?: Bundle; gives?: Bundle },
): string {
  const { t } = audience;
  const who = `${sayRank(audience, rank)} ${t.isolate(name)}`;
  return [who, t.number(score), layout.clip(layout.sayBundle(audience, gives), PRIZE_LIMIT)]
    .filter(Boolean)
    .join(" · ");
}

function describePeriod(chat: Chat, { endsAt, places, last }: PeriodView): Field[] {
  const offered = (endsAt ? places : []).map(({ from, to, gives }) => {
    const who =
      from === to ? sayRank(chat, from) : `${chat.t.say("bundle.range", { min: from, max: to })}.`;
    return `${who} ${layout.clip(layout.sayBundle(chat, gives), PRIZE_LIMIT)}`;
  });
  const winners = last?.winners.map((row) => sayPlace(chat, row.player.name, row)) ?? [];
  return Object.entries({ "top.prizes": offered, "top.last": winners })
    .filter(([, lines]) => lines.length > 0)
    .map(([key, lines]) => ({
      name: chat.t.say(key),
      value: lines.slice(0, LISTED).join("\n"),
      inline: true,
    }));
}

export const closingAnnouncer = announcer<BoardClosed>({
  type: "board_closed",
  screen(audience, [{ board, winners }]) {
    if (winners.length === 0) return undefined;
    return {
      title: audience.t.say("top.closed", { board }),
      icon: audience.content.boards.get(board)?.icon,
      text: winners.map((row) => sayPlace(audience, row.player, row)).join("\n"),
    };
  },
});

export const top = chatCommand({
  name: "top",
  aliases: ["leaderboard", "lb", "برترین"],
  params: { board: param.optional(param.choice(boardsOf)) },
  async run(chat, args) {
    const { t } = chat;
    const boards = boardsOf(chat);
    const { id: board, icon } = args.board ?? boards[0] ?? find(chat.content.boards, "board", "");
    const { data } = await chat.call(readLeaderboard, { board, limit: 10 });
    const { place } = await chat.call(readPlace, { board });
    const { period } = await chat.call(readPeriod, { board });
    const places = data.map((row) => sayPlace(chat, row.player.name, row)).join("\n");
    const options = boards
      .slice(0, 25)
      .map(({ id }) => ({ label: t.name("board", id), command: `top ${id}` }));
    return {
      title: t.say("top.title", { board }),
      icon,
      text: places || t.say(period?.endsAt === null ? "top.over" : "top.empty"),
      moment: period?.endsAt ? { label: t.say("top.ends"), at: period.endsAt } : undefined,
      fields: period ? describePeriod(chat, period) : [],
      footer: place
        ? t.say("top.own", { rank: place.rank, score: place.score })
        : t.say("top.unranked"),
      selects: [{ placeholder: t.say("top.pick"), options }],
    };
  },
});
