import { amounts, chatCommand, layout, param, type Chat, type Draft } from "guildhall/sdk";
import type { MenuOption } from "guildhall/sdk";
import { describeAchievement } from "../../../../platform/achievements/index.ts";
import { deposit } from "../operations/members.ts";
import { listGuilds, readGuild, readGuildAchievements } from "../operations/status.ts";
import { readOwnGuild, type OwnGuild } from "../operations/status.ts";
import { guildSettings } from "../settings.ts";
import type { GuildView } from "../views.ts";
import { sayRaid } from "./raids.ts";
import { action, aGuild, asking, bannerImage, earnedFields, LOOK } from "./wording.ts";
import { requireGuild, sayCard } from "./wording.ts";

const TOP = 10;

function showGuild(chat: Chat, guild: GuildView): Draft {
  const { t } = chat;
  const { level, levelProgress, attackBonus, raid } = guild;
  const { into, span } = levelProgress;
  const leader = guild.members.find(({ id }) => id === guild.leader)?.name ?? guild.leader;
  const figures = [
    [t.say("guild.leader"), t.isolate(layout.clip(leader)), "crown"],
    [t.say("guild.bank"), t.money(guild.bank, "coins"), "locked-chest"],
    [t.say("guild.raids_won"), t.number(guild.raidsWon), "crossed-swords"],
  ] as const;
  return {
    ...LOOK,
    title: layout.clip(guild.name),
    text: [
      sayCard(chat, guild),
      span &&
        `${layout.progressBar(into, span)} ${t.say("guild.xp", { into, span, level: level + 1 })}`,
      attackBonus > 0 && t.say("guild.bonus", { percent: attackBonus }),
    ]
      .filter(Boolean)
      .join("\n"),
    image: bannerImage(chat, guild.banner),
    fields: [
      ...figures.map(([name, value, icon]) => ({ name, value, icon, inline: true })),
      ...(raid?.status === "running"
        ? [{ name: raid.boss.name, value: sayRaid(chat, raid), icon: raid.boss.icon }]
        : []),
    ],
  };
}

function showOwn(chat: Chat, guild: GuildView, applicants: OwnGuild["asking"]): Draft {
  const answers = (verb: string): MenuOption[] =>
    applicants.map(({ id, name }) => ({
      label: layout.clip(name),
      command: `guild ${verb} ${id}`,
    }));

  const leading = [
    asking(chat, "guild invite"),
    action(chat, guild.open ? "guild close" : "guild open"),
  ];
  return {
    ...showGuild(chat, guild),
    buttons: [
      [
        action(chat, "guild raid", "primary"),
        asking(chat, "guild deposit"),
        ...["guild members", "guild achievements", "banner shop"].map((each) => action(chat, each)),
      ],
      ...(guild.leader === chat.player ? [leading] : []),
    ],
    selects: [
      ...layout.menu(chat.t.say("guild.pick.accept"), answers("accept")),
      ...layout.menu(chat.t.say("guild.pick.reject"), answers("reject")),
    ],
  };
}

function showGateway(chat: Chat, { invitations, requests }: OwnGuild): Draft {
  const { t } = chat;
  const options = (verb: string, cards: OwnGuild["requests"]): MenuOption[] =>
    cards.map((card) => ({
      label: layout.clip(card.name),
      command: `guild ${verb} ${card.id}`,
      description: sayCard(chat, card),
    }));
  const counts = {
    invitations: invitations.length,
    cost: chat.settings(guildSettings).foundingCost,
  };
  return {
    ...LOOK,
    title: t.say("feature.guilds"),
    text: t.say("guild.gateway", counts),
    buttons: [[action(chat, "guild top", "primary"), asking(chat, "guild found")]],
    selects: [
      ...layout.menu(t.say("guild.pick.join"), options("join", invitations)),
      ...layout.menu(
        t.say("guild.pick.decline"),
        options("decline", [...invitations, ...requests]),
      ),
    ],
  };
}

const guildScreen = chatCommand({
  name: "guild",
  aliases: ["clan", "انجمن"],
  params: { guild: param.optional(aGuild()) },
  async run(chat, { guild: wanted }) {
    const own = await chat.call(readOwnGuild, {});
    if (!wanted || wanted.id === own.guild?.id) {
      return own.guild ? showOwn(chat, own.guild, own.asking) : showGateway(chat, own);
    }
    const join = { ...action(chat, "guild join", "primary"), command: `guild join ${wanted.id}` };
    const shown = showGuild(chat, await chat.call(readGuild, { guild: wanted.id }));
    return { ...shown, buttons: own.guild ? [] : [[join]] };
  },
});

const topScreen = chatCommand({
  name: "guild top",
  aliases: ["guilds", "guild list"],
  params: {},
  async run(chat) {
    const { t } = chat;
    const { data } = await chat.call(listGuilds, { limit: TOP });
    return {
      ...LOOK,
      title: t.say("guild.top"),
      text: data.length > 0 ? "" : t.say("guild.none"),
      fields: data.map((card) => ({
        name: `${t.number(card.rank)}. ${t.isolate(layout.clip(card.name))}`,
        value: sayCard(chat, card),
      })),
      selects: layout.menu(
        t.say("guild.pick.visit"),
        data.map(({ id, name }) => ({ label: layout.clip(name), command: `guild ${id}` })),
      ),
    };
  },
});

const membersScreen = chatCommand({
  name: "guild members",
  params: { page: param.optional(param.wholeNumber()) },
  async run(chat, { page }) {
    const { name, members, leader } = await requireGuild(chat);
    const paging = { command: "guild members", page, size: 20 };
    const { rows, buttons, footer } = layout.pageThrough(chat, members, paging);
    const fields = rows.map((member) => ({
      name: `${member.id === leader ? "👑 " : ""}${layout.clip(member.name)}`,
      value: chat.t.say("guild.deposited", { amount: member.deposited }),
      inline: true,
    }));
    return { ...LOOK, title: layout.clip(name), fields, buttons, footer };
  },
});

const achievementsScreen = chatCommand({
  name: "guild achievements",
  params: { page: param.optional(param.wholeNumber()) },
  async run(chat, { page }) {
    const { id, name } = await requireGuild(chat);
    const { data } = await chat.call(readGuildAchievements, { guild: id });
    const paging = { command: "guild achievements", page, size: 12 };
    const { rows, buttons, footer } = layout.pageThrough(chat, data, paging);
    const unlocked = data.filter(({ unlockedAt }) => unlockedAt).length;
    const fields = rows.map((each) =>
      describeAchievement(chat, { ...each, name: `${each.name} ${each.emoji}` }),
    );
    const text = chat.t.say("achievements.summary", { unlocked, total: data.length });
    return { ...LOOK, title: layout.clip(name), text, fields, buttons, footer };
  },
});

export const depositShare = amounts.takingShare(deposit, "coins", "nothing_to_deposit");

const depositScreen = chatCommand({
  name: "guild deposit",
  aliases: ["guild donate"],
  params: { amount: param.amount() },
  async run(chat, args) {
    const reply = await chat.call(depositShare, { share: args.amount, rest: {} });
    const { amount: given, result } = reply.result;
    const { bank, earned } = result;
    return {
      ...LOOK,
      icon: "locked-chest",
      title: chat.t.say("guild.bank"),
      text: chat.t.say("guild.done.deposit", { amount: given, bank }),
      fields: earnedFields(chat, earned),
      buttons: [[action(chat, "guild raid", "primary"), action(chat, "guild")]],
    };
  },
});

export const hallScreens = [
  guildScreen,
  topScreen,
  membersScreen,
  achievementsScreen,
  depositScreen,
];
