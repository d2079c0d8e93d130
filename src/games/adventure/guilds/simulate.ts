import { SECOND, settingsOf } from "guildhall/sdk";
import type { Habit, SimulatedPlayer, SimulationContext } from "guildhall/sdk";
import { guildSettings } from "./settings.ts";
import { GUILD, guildKey } from "./state.ts";

/** The share of regular players who join a guild. Every grinder does, and no casual player. */
const SOCIABLE = 0.3;
/** Of their coins, while the bank is short of the next raid. */
const DEPOSIT_SHARE = 0.1;

interface Guild {
  readonly id: string;
  members: number;
  /** The place in the list of bosses of the next one to raid: one up on a win, down on a loss. */
  rung: number;
  /** While a raid is not won. */
  raidEndsAt?: number;
}

export function simulate({ attempt, totals, content, now }: SimulationContext): Habit {
  const rules = settingsOf(content, guildSettings);
  const bosses = Object.entries(rules.bosses).sort(([, a], [, b]) => a.health - b.health);
  const founded: Guild[] = [];
  const guildOf = new Map<SimulatedPlayer, Guild>();
  let founding = false;

  async function enrol(player: SimulatedPlayer): Promise<void> {
    const roomy = founded.find(({ members }) => members < rules.places);
    if (roomy) {
      roomy.members++;
      const request = { guild: roomy.id };
      await attempt(player, "POST /v1/players/{id}/guild/requests", request);
      guildOf.set(player, roomy);
    } else if (!founding && totals.balance(player.key, "coins") >= rules.foundingCost) {
      founding = true;
      const charter = { name: `Guild ${founded.length + 1}`, open: true };
      const id = (await attempt(player, "POST /v1/players/{id}/guild", charter))?.result.id;
      founding = false;
      if (id === undefined) return;
      const guild = { id, members: 1, rung: 0 };
      founded.push(guild);
      guildOf.set(player, guild);
      player.leads.set(GUILD, guildKey(id));
    }
  }

  async function prepareRaid(player: SimulatedPlayer, guild: Guild): Promise<void> {
    const [boss, { cost = 0 } = {}] = bosses[guild.rung] ?? [];
    const missing = (): number => cost - totals.balance(guildKey(guild.id), "coins");
    const spare = Math.floor(totals.balance(player.key, "coins") * DEPOSIT_SHARE);
    const amount = Math.min(spare, missing());
    if (amount > 0) await attempt(player, "POST /v1/players/{id}/guild/deposits", { amount });
    if (!boss || !player.leads.has(GUILD) || missing() > 0) return;
    if (await attempt(player, "POST /v1/players/{id}/guild/raids", { boss })) {
      guild.raidEndsAt = now() + rules.raid.seconds * SECOND;
    }
  }

  function endRaid(guild: Guild, step: 1 | -1): void {
    guild.raidEndsAt = undefined;
    guild.rung = Math.max(0, Math.min(guild.rung + step, bosses.length - 1));
  }

  return {
    flows: {
      guild_raid: "Raids started",
      guild_raid_share: "Raid purses",
      guild_founding: "Guilds founded",
    },
    spending: ["guild_founding", "guild_deposit"],
    returns: () => [
      {
        name: "Guild raids",
        currency: "coins",
        plays: totals.count("guild_raid"),
        paidIn: totals.moved("coins", "guild_raid"),
        paidOut: totals.moved("coins", "guild_raid_share"),
      },
    ],

    async arrive({ player }) {
      const { kind, flair } = player;
      if (kind === "casual" || (kind === "regular" && flair > SOCIABLE)) return;
      const guild = guildOf.get(player);
      if (!guild) return enrol(player);

      if (now() >= (guild.raidEndsAt ?? Infinity)) endRaid(guild, -1);
      if (guild.raidEndsAt === undefined) await prepareRaid(player, guild);
      if (guild.raidEndsAt === undefined) return;
      const attack = await attempt(player, "POST /v1/players/{id}/guild/attacks", {});
      if (attack?.result.raid.status === "won") endRaid(guild, 1);
    },
  };
}
