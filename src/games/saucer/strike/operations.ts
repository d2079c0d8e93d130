import { checkCharge, command, cooldowns, Refusal, schemas, SECOND } from "guildhall/sdk";
import { topicChanged, unwrap, z, type CommandContext, type QueryContext } from "guildhall/sdk";
import { COOKIES, holds, ownLimits } from "../cookies/index.ts";
import { discard, end, setTimer, store } from "./course.ts";
import { commit, noteCareer, release } from "./escrow.ts";
import { act } from "./rules/actions.ts";
import { announce } from "./rules/boss.ts";
import { dismiss, enlist, fighterOf, readyAt, summon, verdictOf } from "./rules/fight.ts";
import { ACTIONS, BOSSES, FULL_PARTY, LINE_UP, LOBBY_TOPIC } from "./rules/terms.ts";
import { LOBBY_PARTIES, neededRole, ROLES, type BossId, type Role } from "./rules/terms.ts";
import { strikeSettings } from "./settings.ts";
import { careers, encounters, OPEN_LIST, type Encounter, type Fighter } from "./state.ts";
import { encounterOf, EncounterView, Named, viewOf } from "./views.ts";

const Challenge = z.strictObject({ boss: z.enum(BOSSES), role: z.enum(ROLES) });

/** The deadline counts from its own instant, however late its timer is. */
async function stillOpen(ctx: QueryContext, id: string): Promise<Encounter> {
  const encounter = await encounterOf(ctx, id);
  if (encounter.outcome || ctx.now >= encounter.endsAt) throw new Refusal("strike_over");
  return encounter;
}

/**
 * The members of a party that still recruits and has room. A fight that has begun takes no
 * invitations, since whoever accepted one could not leave again.
 */
export async function partyWithRoom(ctx: QueryContext, id: string): Promise<string[] | undefined> {
  const encounter = await ctx.get(encounters, id);
  if (!encounter || encounter.fight.telegraph || encounter.outcome) return undefined;
  const { party } = encounter.fight;
  const hasRoom = party.length < ctx.settings(strikeSettings).mostPlayers;
  return hasRoom && ctx.now < encounter.endsAt ? party.map((each) => each.id) : undefined;
}

function ownFighter(ctx: QueryContext, { fight }: Encounter): Fighter {
  const fighter = fighterOf(fight, ctx.player);
  if (!fighter) throw new Refusal("strike_not_in_party");
  return fighter;
}

function newEncounter(ctx: CommandContext, boss: BossId, practice: boolean): Encounter {
  const rules = ctx.settings(strikeSettings);
  return {
    id: String(ctx.id),
    practice,
    leader: ctx.player,
    endsAt: ctx.now + rules.recruitSeconds * SECOND,
    fight: summon(rules, boss),
    outcome: null,
    bounties: [],
  };
}

/** Takes the player's commitment, unless they only change their role. */
async function recruit(
  ctx: CommandContext,
  encounter: Encounter,
  role: Role,
  maxPrice: number | undefined,
): Promise<Encounter> {
  const rules = ctx.settings(strikeSettings);
  const { id, fight } = encounter;
  const present = fighterOf(fight, ctx.player);
  if (present && fight.telegraph) throw new Refusal("strike_role_fixed");
  if (!present) {
    if ((await ctx.get(careers, ctx.player))?.encounter) throw new Refusal("strike_elsewhere");
    const most = rules.mostPlayers;
    if (fight.party.length >= most) throw new Refusal("strike_party_full", { most });
    checkCharge({ currency: COOKIES, amount: rules.commitment }, maxPrice);
    await commit(ctx, id, rules.commitment);
  }
  const committed = present?.committed ?? rules.commitment;
  topicChanged(ctx, LOBBY_TOPIC);
  const joined = enlist(rules, fight, { id: ctx.player, role, computer: false, committed });
  return store(ctx, { ...encounter, fight: joined });
}

async function open(
  ctx: CommandContext,
  boss: BossId,
  role: Role,
  maxPrice: number | undefined,
): Promise<Encounter> {
  const { data } = await ctx.listPage(encounters, OPEN_LIST, { limit: 100 });
  const recruiters = data.filter(({ fight }) => !fight.telegraph).map(({ leader }) => leader);
  await ctx.checkFairShare(recruiters, LOBBY_PARTIES);
  const encounter = await recruit(ctx, newEncounter(ctx, boss, false), role, maxPrice);
  setTimer(ctx, encounter);
  return encounter;
}

function begin(ctx: CommandContext, encounter: Encounter): Encounter {
  const rules = ctx.settings(strikeSettings);
  const fight = announce(rules, encounter.fight, ctx.now, ctx.random);
  const begun = store(ctx, { ...encounter, fight, endsAt: ctx.now + rules.fightSeconds * SECOND });
  setTimer(ctx, begun);
  return begun;
}

export const openEncounter = command({
  name: "open_strike_encounter",
  summary: "Opens an encounter for recruits, with the player as the first.",
  route: "POST /v1/players/{id}/strikes",
  access: "self",
  uses: [careers, holds, ownLimits],
  input: Challenge.extend({ maxPrice: schemas.MaxPrice }),
  result: EncounterView,
  run: async (ctx, { boss, role, maxPrice }) => viewOf(ctx, await open(ctx, boss, role, maxPrice)),
});

export const fightAgain = command({
  name: "rematch_strike_encounter",
  summary: "Joins the party's next fight with the same boss, and opens it if nobody has yet.",
  route: "POST /v1/players/{id}/strikes/{encounter}/rematch",
  access: "self",
  uses: [careers, holds, ownLimits],
  input: Named.extend({ maxPrice: schemas.MaxPrice }),
  result: EncounterView,
  async run(ctx, { encounter: id, maxPrice }) {
    let last = await encounterOf(ctx, id);
    if (!last.outcome || last.practice) throw new Refusal("strike_no_rematch");
    const { role } = ownFighter(ctx, last);
    // The others may have fought again, and more than once, since this fight.
    for (;;) {
      const next = last.rematch === undefined ? undefined : await ctx.get(encounters, last.rematch);
      if (!next) break;
      if (!next.outcome && ctx.now < next.endsAt) {
        return viewOf(ctx, await recruit(ctx, next, role, maxPrice));
      }
      last = next;
    }
    const opened = await open(ctx, last.fight.boss, role, maxPrice);
    ctx.put(encounters, last.id, { ...last, rematch: opened.id });
    return viewOf(ctx, opened);
  },
});

export const joinEncounter = command({
  name: "join_strike_encounter",
  summary: "Commits cookies and joins the party, or changes one's role before the fight.",
  route: "PUT /v1/players/{id}/strikes/{encounter}",
  access: "self",
  uses: [careers, holds, ownLimits],
  input: Named.extend({
    role: z.enum(ROLES).optional().describe("By default, what the party is shortest of."),
    maxPrice: schemas.MaxPrice,
  }),
  result: EncounterView,
  async run(ctx, input) {
    const encounter = await stillOpen(ctx, input.encounter);
    const { fight, practice } = encounter;
    if (practice) throw new Refusal("strike_practice_alone");
    const role = input.role ?? fighterOf(fight, ctx.player)?.role ?? neededRole(fight.party);
    return viewOf(ctx, await recruit(ctx, encounter, role, input.maxPrice));
  },
});

export const leaveEncounter = command({
  name: "leave_strike_encounter",
  summary: "Leaves before the fight, with a refund, or gives up a practice.",
  route: "DELETE /v1/players/{id}/strikes/{encounter}",
  access: "self",
  whileFrozen: true,
  uses: [careers, holds],
  input: Named,
  result: EncounterView,
  async run(ctx, input) {
    const encounter = await stillOpen(ctx, input.encounter);
    const fighter = ownFighter(ctx, encounter);
    if (encounter.fight.telegraph && !encounter.practice) throw new Refusal("strike_no_retreat");
    const fight = dismiss(ctx.settings(strikeSettings), encounter.fight, ctx.player);
    // The leader is the first of the party, so the lead passes to whoever has waited longest.
    const leader = fight.party.find(({ computer }) => !computer)?.id;
    if (leader === undefined) return viewOf(ctx, await end(ctx, encounter, "disbanded"));
    await release(ctx, fighter, "refunded");
    topicChanged(ctx, LOBBY_TOPIC);
    return viewOf(ctx, store(ctx, { ...encounter, fight, leader }));
  },
});

export const beginFight = command({
  name: "begin_strike_fight",
  summary: "Lets the leader begin the fight, once there are five recruits.",
  route: "POST /v1/players/{id}/strikes/{encounter}/start",
  access: "self",
  input: Named,
  result: EncounterView,
  async run(ctx, input) {
    const encounter = await stillOpen(ctx, input.encounter);
    const { id, leader, fight } = encounter;
    const missing = FULL_PARTY - fight.party.length;
    if (fight.telegraph) throw new Refusal("strike_begun");
    if (leader !== ctx.player) throw new Refusal("strike_not_leader");
    if (missing > 0) throw new Refusal("strike_too_few", { missing });
    for (const each of fight.party) {
      ctx.notify(each.id, "strike_begun", { encounter: id, boss: fight.boss });
    }
    topicChanged(ctx, LOBBY_TOPIC);
    return viewOf(ctx, begin(ctx, encounter));
  },
});

export const takeAction = command({
  name: "take_strike_action",
  summary: "Strikes, defends, heals, revives, or spends the Limit gauge.",
  route: "POST /v1/players/{id}/strikes/{encounter}/actions",
  access: "self",
  input: Named.extend({ action: z.enum(ACTIONS) }),
  result: EncounterView,
  async run(ctx, { encounter: id, action }) {
    const rules = ctx.settings(strikeSettings);
    const encounter = await stillOpen(ctx, id);
    const retryAt = readyAt(rules, ownFighter(ctx, encounter));
    if (!encounter.fight.telegraph) throw new Refusal("strike_not_begun");
    if (retryAt > ctx.now) throw cooldowns.refusal("strike", retryAt, ctx.now);
    const deed = { id: ctx.player, action, now: ctx.now };
    const after = { ...encounter, fight: unwrap(act(rules, encounter.fight, deed, ctx.random)) };
    const verdict = verdictOf(after.fight);
    return viewOf(ctx, verdict ? await end(ctx, after, verdict) : store(ctx, after));
  },
});

export const startPractice = command({
  name: "start_strike_practice",
  summary: "Begins a fight beside computer allies, for no cookies and no progress.",
  route: "POST /v1/players/{id}/strike/practice",
  access: "self",
  uses: [careers],
  input: Challenge,
  result: EncounterView,
  async run(ctx, { boss, role }) {
    const rules = ctx.settings(strikeSettings);
    const { practice: last } = (await ctx.get(careers, ctx.player)) ?? {};
    if (last !== undefined) discard(ctx, last);
    const encounter = newEncounter(ctx, boss, true);
    await noteCareer(ctx, ctx.player, { practice: encounter.id });
    const fight = LINE_UP.reduce((sofar, part, place) => {
      const computer = place !== LINE_UP.indexOf(role);
      // No player's id has a tilde.
      const id = computer ? `~${place}` : ctx.player;
      return enlist(rules, sofar, { id, role: part, computer, committed: 0 });
    }, encounter.fight);
    return viewOf(ctx, begin(ctx, { ...encounter, fight }));
  },
});
