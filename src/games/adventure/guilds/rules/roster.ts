import { ok, refuse, texts, type Result } from "guildhall/rules";
import type { Rules } from "../settings.ts";
import type { Guild } from "../state.ts";

/** Players whom the leader invited, and players who asked to join. */
export type Queue = "invited" | "asking";

/** The id of the record that holds a name. It is stored, so it must never change. */
export const nameKey = (name: string): string =>
  texts.fold(name).replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, "");

export const newGuild = (founder: string, now: number, open: boolean): Guild => ({
  leader: founder,
  members: [{ id: founder, since: now, deposited: 0 }],
  open,
  invited: [],
  asking: [],
  beaten: {},
});

export const isMember = ({ members }: Guild, player: string): boolean =>
  members.some(({ id }) => id === player);

export const isFull = (rules: Rules, { members }: Guild): boolean => members.length >= rules.places;

/** Those in a queue who have not lapsed, oldest first. */
export const waitingIn = (rules: Rules, guild: Guild, queue: Queue, now: number): string[] =>
  guild[queue].filter(({ at }) => now - at < rules.waiting.seconds * 1000).map(({ id }) => id);

/** Forgets a player's invitation and request. */
export const forget = (guild: Guild, player: string): Guild => ({
  ...guild,
  invited: guild.invited.filter(({ id }) => id !== player),
  asking: guild.asking.filter(({ id }) => id !== player),
});

/**
 * One side's wish that a player be a member. They join when the other side has wished it too; an
 * open guild wishes it of everyone. Otherwise the wish waits, and a full queue drops its oldest.
 */
export function propose(
  rules: Rules,
  before: Guild,
  { player, queue, now }: { player: string; queue: Queue; now: number },
): Result<{ guild: Guild; joined: boolean }> {
  if (isFull(rules, before)) return refuse("guild_full", { places: rules.places });
  const waits = (where: Queue): boolean => waitingIn(rules, before, where, now).includes(player);
  const guild = forget(before, player);

  const agreed = queue === "invited" ? waits("asking") : before.open || waits("invited");
  if (agreed) {
    const members = [...guild.members, { id: player, since: now, deposited: 0 }];
    return ok({ guild: { ...guild, members }, joined: true });
  }
  if (waits(queue)) return refuse("guild_answer_pending", { queue });
  const waiting = [...guild[queue], { id: player, at: now }].slice(-rules.waiting.most);
  return ok({ guild: { ...guild, [queue]: waiting }, joined: false });
}

/** Members stand in the order of joining, so the first succeeds a leader. Undefined when empty. */
export function without(guild: Guild, player: string): Guild | undefined {
  const members = guild.members.filter(({ id }) => id !== player);
  const [eldest] = members;
  return (
    eldest && { ...guild, members, leader: guild.leader === player ? eldest.id : guild.leader }
  );
}

/** The check before a leader removes someone, or hands over to them. */
export function otherMember(guild: Guild, player: string): Result<string> {
  if (player === guild.leader) return refuse("guild_leader_is_you");
  return isMember(guild, player) ? ok(player) : refuse("not_a_guild_member");
}

export const withDeposit = (guild: Guild, player: string, amount: number): Guild => ({
  ...guild,
  members: guild.members.map((member) =>
    member.id === player
      ? { ...member, deposited: Math.min(member.deposited + amount, Number.MAX_SAFE_INTEGER) }
      : member,
  ),
});
