import { FORMER_PLAYER, paging, playerKey, query, Refusal, schemas } from "guildhall/sdk";
import { toInstant, z, type QueryContext } from "guildhall/sdk";
import { ALLY_NAMES } from "./names.ts";
import { allow } from "./rules/actions.ts";
import { furyOf, moveOf, standingOf } from "./rules/boss.ts";
import { readyAt } from "./rules/fight.ts";
import { BOSS_LOOKS } from "./rules/looks.ts";
import { advise } from "./rules/tactics.ts";
import { ACTIONS, ANSWERS, BOSSES, MOVES, OUTCOMES, rankOf, RANKS, ROLES } from "./rules/terms.ts";
import { strikeSettings } from "./settings.ts";
import { careers, Deeds, encounters, Happening, OPEN_LIST, type Encounter } from "./state.ts";

const Rank = z.enum(Object.keys(RANKS) as [keyof typeof RANKS]);

const Member = z.object({
  id: z.string(),
  name: z.string(),
  role: z.enum(ROLES),
  rank: Rank,
  computer: z.boolean(),
  committed: z.int(),
  bounty: z.int(),
  xp: z.int().describe("What the fight paid them, once it is won."),
  health: z.int(),
  fullHealth: z.int(),
  energy: z.int(),
  guarding: z.boolean(),
  marked: z.boolean(),
  revival: z.int(),
  readyAt: schemas.Instant.nullable(),
  can: z.array(z.enum(ACTIONS)).describe("The actions that are open to them once they are ready."),
  advice: z.enum(ACTIONS).nullable().describe("A sound next action; null to wait."),
  deeds: Deeds,
});
export type Member = z.output<typeof Member>;

export const EncounterView = z.object({
  id: z.string(),
  status: z.enum(["recruiting", "fighting", ...OUTCOMES]),
  practice: z.boolean(),
  leader: z.string(),
  endsAt: schemas.Instant.describe("Of the recruiting, and then of the fight."),
  boss: z.enum(BOSSES),
  health: z.int(),
  fullHealth: z.int(),
  fury: z.number().describe("What the boss has added to its damage, in percent."),
  gauge: z.int().describe("The Limit gauge, in percent."),
  turn: z.int(),
  telegraph: z
    .object({
      move: z.enum(MOVES),
      answer: z.enum(ANSWERS),
      landsAt: schemas.Instant,
      need: z.int().describe("For `hold`, the most Strikes that are safe."),
      progress: z.int(),
      answered: z.boolean(),
      next: z.enum(MOVES),
    })
    .nullable(),
  party: z.array(Member),
  log: z.array(Happening),
});
export type EncounterView = z.output<typeof EncounterView>;

async function viewParty(ctx: QueryContext, encounter: Encounter): Promise<Member[]> {
  const rules = ctx.settings(strikeSettings);
  const { fight, outcome, bounties } = encounter;
  const telegraph = outcome ? null : fight.telegraph;
  const subjects = await ctx.subjects(fight.party.map(({ id }) => playerKey(id)));
  return fight.party.map((fighter, place) => {
    const { id, role, computer, committed, health, energy, guarding, revival, deeds } = fighter;
    const subject = subjects[place];
    const won = bounties.find(({ to }) => to === id);
    const ready = readyAt(rules, fighter);
    return {
      ...{ id, role, computer, committed, health, energy, guarding, revival, deeds },
      name:
        (computer ? ALLY_NAMES[place]?.[ctx.locale] : subject?.name) ?? FORMER_PLAYER[ctx.locale],
      rank: rankOf(subject?.stats.strike_wins ?? 0).rank,
      bounty: won?.amount ?? 0,
      xp: won?.xp ?? 0,
      fullHealth: rules.roles[role].health,
      marked: telegraph?.marked.includes(id) ?? false,
      readyAt: ready > ctx.now ? toInstant(ready) : null,
      can: ACTIONS.filter((action) => telegraph && allow(rules, fight, fighter, action).ok),
      advice: telegraph && advise(rules, fight, fighter),
    };
  });
}

export async function viewOf(ctx: QueryContext, encounter: Encounter): Promise<EncounterView> {
  const rules = ctx.settings(strikeSettings);
  const { id, practice, leader, endsAt, fight, outcome } = encounter;
  const { boss, health, fullHealth, turn, log } = fight;
  const telegraph = outcome ? null : fight.telegraph;
  return {
    ...{ id, practice, leader, boss, health, fullHealth, turn, log },
    status: outcome ?? (telegraph ? "fighting" : "recruiting"),
    endsAt: toInstant(endsAt),
    fury: furyOf(rules, fight),
    gauge: Math.floor(fight.gauge),
    telegraph: telegraph && {
      move: telegraph.move,
      answer: rules.moves[telegraph.move].answer,
      landsAt: toInstant(telegraph.landsAt),
      need: telegraph.need,
      ...standingOf(rules, fight, telegraph),
      next: moveOf(rules, fight, 1),
    },
    party: await viewParty(ctx, encounter),
  };
}

export const Named = z.strictObject({ encounter: schemas.Reference });

export async function encounterOf(ctx: QueryContext, id: string): Promise<Encounter> {
  const encounter = /^\d+$/.test(id) ? await ctx.get(encounters, id) : undefined;
  if (!encounter) throw new Refusal("unknown_encounter", { id });
  return encounter;
}

export const readEncounter = query({
  name: "read_strike_encounter",
  summary: "Reads an encounter. The topic `strike:<id>` announces each change.",
  route: "GET /v1/strikes/{encounter}",
  access: "member",
  input: Named,
  result: EncounterView,
  run: async (ctx, { encounter }) => viewOf(ctx, await encounterOf(ctx, encounter)),
});

export const listEncounters = query({
  name: "list_strike_encounters",
  summary: "Lists the encounters that can be joined, newest first. Their topic is `strike`.",
  route: "GET /v1/strikes",
  access: "member",
  input: paging.Request,
  result: paging.pageOf(EncounterView),
  async run(ctx, page) {
    const { data, next } = await ctx.listPage(encounters, OPEN_LIST, page);
    return { data: await Promise.all(data.map((each) => viewOf(ctx, each))), next };
  },
});

export const readCareer = query({
  name: "read_strike_career",
  summary: "Reads a player's rank, open encounter and bounties, and the rules in force.",
  route: "GET /v1/players/{id}/strike",
  access: "self",
  uses: [careers],
  result: z.object({
    wins: z.int(),
    rank: Rank,
    next: z.object({ rank: Rank, wins: z.int() }).nullable(),
    encounter: z.string().nullable().describe("The one to which they have committed cookies."),
    practice: z.string().nullable().describe("Their practice, while it runs."),
    bosses: z.array(
      z.object({
        id: z.enum(BOSSES),
        bounty: z.int(),
        xp: z.int(),
        answer: z.enum(ANSWERS).describe("What the move that it is known for asks."),
        beaten: z.boolean(),
        claimed: z.boolean().describe("Today's bounty has been paid."),
      }),
    ),
    rules: z.object({
      commitment: z.int(),
      actionSeconds: z.int(),
      turnSeconds: z.int(),
      mostPlayers: z.int(),
      energy: z.object({ most: z.int(), cost: z.int() }),
    }),
  }),
  async run(ctx) {
    const rules = ctx.settings(strikeSettings);
    const { encounter, practice, wonOn = {} } = (await ctx.get(careers, ctx.player)) ?? {};
    const wins = (await ctx.subject()).stats.strike_wins ?? 0;
    const drill = practice === undefined ? undefined : await ctx.get(encounters, practice);
    return {
      wins,
      ...rankOf(wins),
      encounter: encounter ?? null,
      practice: drill && !drill.outcome ? drill.id : null,
      bosses: BOSSES.map((id) => ({
        id,
        bounty: rules.bosses[id].bounty,
        xp: rules.bosses[id].xp,
        answer: rules.moves[BOSS_LOOKS[id].signature].answer,
        beaten: wonOn[id] !== undefined,
        claimed: (wonOn[id] ?? 0) >= ctx.today.number,
      })),
      rules,
    };
  },
});
