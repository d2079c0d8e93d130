import type { Fight, Fighter } from "../../index.ts";
import type { Boss, Rules } from "../settings.ts";
import type { Guild, Raid } from "../state.ts";

type Attacker = Raid["attackers"][number];

/** The raid keeps its own copy of the boss, so retuning one never changes a raid under way. */
export const newRaid = (rules: Rules, id: string, boss: Boss, now: number): Raid => ({
  boss: { ...boss, id },
  health: boss.health,
  startedAt: now,
  endsAt: now + rules.raid.seconds * 1000,
  status: "running",
  attackers: [],
});

/** A raid is over at its moment, even if its timer is late. */
export const statusOf = ({ status, endsAt }: Raid, now: number): Raid["status"] =>
  status === "running" && now >= endsAt ? "lost" : status;

/** In percent. */
export const attackBonus = (rules: Rules, guildLevel: number): number =>
  rules.raid.attackPerLevel * (guildLevel - 1);

export const rallied = (team: readonly Fighter[], bonus: number): Fighter[] =>
  team.map((each) => ({ ...each, attack: Math.round(each.attack * (1 + bonus / 100)) }));

/** The boss enters each fight with the wounds of all the earlier ones. */
export function bossFighter({ boss, health }: Raid): Fighter {
  const { id, level, attack, defence, speed, effects } = boss;
  return { animal: id, weapon: null, level, health, attack, defence, speed, effects };
}

export interface Blow {
  damage: number;
  /** The whole team fell. */
  knockedOut: boolean;
}

export function blowOf({ challengers, defenders, turns }: Fight): Blow {
  const before = defenders[0]?.health ?? 0;
  const health = turns.at(-1)?.health ?? [];
  return {
    damage: before - (health[challengers.length] ?? before),
    knockedOut: challengers.every((_fighter, index) => health[index] === 0),
  };
}

export function struck(raid: Raid, player: string, { damage, knockedOut }: Blow): Raid {
  const earlier = raid.attackers.find(({ id }) => id === player);
  const attacker = {
    id: player,
    attacks: (earlier?.attacks ?? 0) + 1,
    damage: (earlier?.damage ?? 0) + damage,
    knockouts: (earlier?.knockouts ?? 0) + Number(knockedOut),
  };
  const attackers = [...raid.attackers.filter((each) => each !== earlier), attacker];
  const health = raid.health - damage;
  return {
    ...raid,
    health,
    status: health === 0 ? "won" : "running",
    attackers: attackers.sort((a, b) => b.damage - a.damage),
  };
}

/** What a win pays. It rounds down, so the shares never exceed the purse. */
export const shareOf = ({ boss }: Raid, { damage }: Attacker): number =>
  Number((BigInt(boss.purse) * BigInt(damage)) / BigInt(boss.health));

/** The facts of a win that achievements look at. `guild` already counts it. */
export const featsOf = (raid: Raid, guild: Guild, guildLevel: number): Record<string, number> => ({
  bossesBeaten: Object.keys(guild.beaten).length,
  levelsAbove: raid.boss.level - guildLevel,
  members: guild.members.length,
  absent: guild.members.filter(({ id }) => !raid.attackers.some((each) => each.id === id)).length,
  knockouts: raid.attackers.reduce((sum, { knockouts }) => sum + knockouts, 0),
});
