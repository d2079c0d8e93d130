import { chatCommand, choice, optional, type Chat } from "../../chat/index.ts";
import { find, type Board } from "../../engine/index.ts";
import { readLeaderboard, readPlace, type Place } from "./operations.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

const boardsOf = ({ content }: Chat): Board[] =>
  [...content.boards.values()].filter(({ subject }) => subject === "player");

const sayPlace = ({ t }: Chat, { rank, player, score }: Place): string =>
  `${MEDALS[rank - 1] ?? `${t.number(rank)}.`} ${t.isolate(player.name)} · ${t.number(score)}`;

export const top = chatCommand({
  name: "top",
  aliases: ["leaderboard", "lb", "برترین"],
  params: { board: optional(choice(boardsOf)) },
  async run(chat, args) {
    const { t } = chat;
    const boards = boardsOf(chat);
    const { id: board, icon } =
      args.board ?? find(chat.content.boards, "board", boards[0]?.id ?? "");
    const { data } = await chat.call(readLeaderboard, { board, limit: 10 });
    const { place } = await chat.call(readPlace, { board });
    const options = boards
      .slice(0, 25)
      .map(({ id }) => ({ label: t.name("board", id), command: `top ${id}` }));
    return {
      title: t.say("top.title", { board }),
      icon,
      text: data.map((row) => sayPlace(chat, row)).join("\n") || t.say("top.empty"),
      footer: place
        ? t.say("top.own", { rank: place.rank, score: place.score })
        : t.say("top.unranked"),
      selects: [{ placeholder: t.say("top.pick"), options }],
    };
  },
});
