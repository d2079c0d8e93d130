import { chatCommand, param, query, texts, z, type ChatCommand } from "guildhall/sdk";
import { awardBadge } from "../../platform/achievements/index.ts";
import { hasRemovableScores, removeScore } from "../../platform/leaderboards/index.ts";
import { setFrozen } from "../safety/index.ts";
import { giveItem, takeItem } from "../staff/index.ts";

const changingItems = (verb: string, operation: typeof giveItem | typeof takeItem): ChatCommand =>
  chatCommand({
    name: `admin ${verb}`,
    staff: true,
    params: {
      player: param.player(),
      item: param.choice(({ content }) => content.items.values()),
      count: param.optional(param.wholeNumber()),
      reason: param.phrase(),
    },
    async run(chat, { player, item, count = 1, reason }) {
      const { t } = chat;
      await chat.call(operation, { item: item.id, count, reason }, { player: player.id });
      const words = { player: player.name, name: item.name[t.locale], count };
      return { icon: "knapsack", text: t.say(`admin.${verb}`, words) };
    },
  });

const listAwardable = query({
  name: "list_awardable",
  summary: "Lists the manual badges, the hidden ones too.",
  access: "staff",
  result: z.array(
    z.object({
      id: z.string(),
      name: z.record(z.enum(texts.LOCALES), z.string()),
      isOwned: z.boolean(),
    }),
  ),
  run: async (ctx) =>
    (await ctx.badges())
      .filter(({ achievement }) => achievement.manual && !achievement.retired)
      .map(({ achievement, owner }) => ({ ...achievement, isOwned: owner !== undefined })),
});

const anyBadge = param.choice((chat) => chat.call(listAwardable, {}));
const freeBadge = param.choice(async (chat) =>
  (await chat.call(listAwardable, {})).filter(({ isOwned }) => !isOwned),
);

const award = chatCommand({
  name: "admin award",
  staff: true,
  params: {
    player: param.player(),
    // One that has its owner is not offered, but is understood, so that the refusal can say why.
    badge: {
      ...anyBadge,
      suggest: async (chat, text) => (await freeBadge.suggest?.(chat, text)) ?? [],
    },
    reason: param.phrase(),
  },
  async run(chat, { player, badge, reason }) {
    const { t } = chat;
    await chat.call(awardBadge, { badge: badge.id, reason }, { player: player.id });
    const words = { player: player.name, name: t.isolate(badge.name[t.locale]) };
    return { icon: "ribbon-medal", text: t.say("admin.award", words) };
  },
});

const freezing = (verb: string, frozen: boolean): ChatCommand =>
  chatCommand({
    name: `admin ${verb}`,
    staff: true,
    params: { player: param.player(), reason: param.phrase() },
    async run(chat, { player, reason }) {
      await chat.call(setFrozen, { frozen, reason }, { player: player.id });
      return { icon: "frozen-orb", text: chat.t.say(`admin.${verb}`, { player: player.name }) };
    },
  });

const unrank = chatCommand({
  name: "admin unrank",
  staff: true,
  params: {
    player: param.player(),
    board: param.choice(({ content }) => [...content.boards.values()].filter(hasRemovableScores)),
    reason: param.phrase(),
  },
  async run(chat, { player, board, reason }) {
    const { result } = await chat.call(
      removeScore,
      { board: board.id, reason },
      { player: player.id },
    );
    const words = { player: player.name, board: board.id, ...result };
    return { icon: "podium-winner", text: chat.t.say("admin.unrank", words) };
  },
});

export const playerCommands = [
  changingItems("grant", giveItem),
  changingItems("revoke", takeItem),
  award,
  freezing("freeze", true),
  freezing("unfreeze", false),
  unrank,
];
