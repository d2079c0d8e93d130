import { chatCommand, layout, param, Refusal, type Chat, type Draft } from "guildhall/sdk";
import type { Field, Option } from "guildhall/sdk";
import { sayAnimal, type Fight, healthBar } from "../../index.ts";
import { attackBoss, startRaid } from "../operations/raids.ts";
import { readGuild, readGuildRules } from "../operations/status.ts";
import { guildSettings } from "../settings.ts";
import type { GuildView, RaidView } from "../views.ts";
import { raidTopic } from "../state.ts";
import { action, aGuild, earnedFields, LOOK, requireGuild } from "./wording.ts";

const LISTED = 8;
const BAR = 12;

const bossOptions = (chat: Chat): Option[] =>
  Object.entries(chat.settings(guildSettings).bosses).map(([id, { name }]) => ({ id, name }));

const sayHealth = ({ t }: Chat, { boss }: RaidView, left: number): string =>
  `${healthBar(left, boss.health, BAR)} ${boss.emoji} ${t.say("guild.health", { left, full: boss.health })}`;

export function sayRaid(chat: Chat, raid: RaidView): string {
  const { status, boss, health } = raid;
  const state = chat.t.say(`guild.raid.${status}`, { purse: boss.purse, xp: boss.xp });
  return `${sayHealth(chat, raid, health)}\n${state}`;
}

function attackerFields({ t }: Chat, { attackers, status }: RaidView): Field[] {
  const lines = attackers
    .slice(0, LISTED)
    .map(({ name, damage, share }) =>
      t.say("guild.attacker", { player: layout.clip(name), damage, share, status }),
    );
  if (attackers.length > LISTED)
    lines.push(t.say("shop.more", { count: attackers.length - LISTED }));
  return lines.length > 0 ? [{ name: t.say("guild.attackers"), value: lines.join("\n") }] : [];
}

function showRaid(chat: Chat, raid: RaidView): Draft {
  const { name, level, icon, color } = raid.boss;
  const running = raid.status === "running";
  return {
    title: chat.t.say("guild.boss", { name, level }),
    icon,
    color,
    text: sayRaid(chat, raid),
    moment: running ? { label: chat.t.say("guild.raid.ends"), at: raid.endsAt } : undefined,
    fields: attackerFields(chat, raid),
    buttons: [
      [action(chat, running ? "guild attack" : "guild raid", "primary"), action(chat, "guild")],
    ],
  };
}

/** One message for the whole guild: each member presses its button, and all see the health fall. */
function showLive(chat: Chat, { id, name, raid }: GuildView): Draft {
  if (!raid) throw new Refusal("no_guild_raid");
  const live = { topic: raidTopic(id), command: `guild watch ${id}` };
  return {
    ...showRaid(chat, raid),
    footer: layout.clip(name),
    live: raid.status === "running" ? live : undefined,
  };
}

async function showBosses(chat: Chat, { leader, bank, raid }: GuildView): Promise<Draft> {
  const { t } = chat;
  const bosses = (await chat.call(readGuildRules, {})).bosses.slice(0, 24);
  const leads = leader === chat.player;
  const options = bosses.map(({ id, name, cost }) => ({
    label: `${layout.clip(name)} · ${t.money(cost, "coins")}`,
    command: `guild raid ${id}`,
  }));
  return {
    ...LOOK,
    title: t.say("guild.do.raid"),
    text: [raid && sayRaid(chat, raid), t.say("guild.bosses", { bank, leads: String(leads) })]
      .filter(Boolean)
      .join("\n\n"),
    fields: bosses.map(({ name, emoji, level, icon, color, health, cost, purse, xp }) => ({
      name: `${emoji} ${t.say("guild.boss", { name, level })}`,
      value: t.say("guild.stakes", { health, cost, purse, xp }),
      inline: true,
      icon,
      color,
    })),
    selects: layout.menu(t.say("guild.pick.boss"), leads ? options : []),
  };
}

/** The boss and the team after some number of turns. */
function sayStanding(chat: Chat, raid: RaidView, fight: Fight, turns: number): string[] {
  const fighters = [...fight.challengers, ...fight.defenders];
  const health = fight.turns[turns - 1]?.health ?? fighters.map((each) => each.health);
  const team = fight.challengers.map(
    (each, index) =>
      `${healthBar(health[index] ?? 0, each.health, BAR)} ${sayAnimal(chat, each.animal)}`,
  );
  return [sayHealth(chat, raid, health.at(-1) ?? 0), ...team];
}

const raidScreen = chatCommand({
  name: "guild raid",
  params: { boss: param.optional(param.choice(bossOptions)) },
  async run(chat, { boss }) {
    if (boss) await chat.call(startRaid, { boss: boss.id });
    const guild = await requireGuild(chat);
    return guild.raid?.status === "running" ? showLive(chat, guild) : showBosses(chat, guild);
  },
});

const watchScreen = chatCommand({
  name: "guild watch",
  params: { guild: aGuild() },
  run: async (chat, { guild }) => showLive(chat, await chat.call(readGuild, { guild: guild.id })),
});

const attackScreen = chatCommand({
  name: "guild attack",
  params: {},
  async run(chat) {
    const { t } = chat;
    const { damage, knockedOut, fight, raid, earned } = (await chat.call(attackBoss, {})).result;
    const after = (thirds: number): string[] =>
      sayStanding(chat, raid, fight, Math.floor((fight.turns.length * thirds) / 3));
    const { fields = [], text, ...shown } = showRaid(chat, raid);
    const team = { name: t.say("adventure.team.title"), value: after(3).slice(1).join("\n") };
    return {
      ...shown,
      frames: [0, 1, 2].map((thirds) => after(thirds).join("\n")),
      text: `${t.say("guild.done.attack", { damage, down: String(knockedOut) })}\n${text}`,
      fields: [team, ...fields, ...earnedFields(chat, earned)],
    };
  },
});

export const raidScreens = [raidScreen, attackScreen, watchScreen];
