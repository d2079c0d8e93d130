import { chatCommand, param, Refusal, texts, type Chat, type ChatCommand } from "guildhall/sdk";
import type { Draft, Option, Param, ReplyOf, Text } from "guildhall/sdk";
import { COLORS } from "../../cookies/index.ts";
import { boardOf, roleButtons, signatureField } from "./board.ts";
import { ACTION_NAMES, BOSS_LORE, ROLE_NAMES } from "../names.ts";
import { beginFight, joinEncounter, leaveEncounter, openEncounter } from "../operations.ts";
import { fightAgain, startPractice, takeAction } from "../operations.ts";
import { BOSS_LOOKS, ROLE_LOOKS } from "../rules/looks.ts";
import { ACTIONS, BOSSES, LOBBY_PARTIES, ROLES, type BossId } from "../rules/terms.ts";
import { listEncounters, readCareer, readEncounter } from "../views.ts";

type Career = ReplyOf<typeof readCareer>;

const oneOf = <Id extends string>(
  ids: readonly Id[],
  nameOf: (id: Id) => Text,
): Param<Option & { id: Id }> => param.choice(() => ids.map((id) => ({ id, name: nameOf(id) })));

const ROLE_WORDS = ROLES.flatMap((id) =>
  [id, ...Object.values(ROLE_NAMES[id])].map(texts.matchKey),
);

const boss = param.optional(oneOf(BOSSES, (id) => BOSS_LORE[id].name));
const role = param.optional(oneOf(ROLES, (id) => ROLE_NAMES[id]));
/** A boss's name has several words, so a role after it is known by its spelling. */
const lastRole = {
  ...role,
  phrase: false,
  fits: (word: string) => ROLE_WORDS.includes(texts.matchKey(word)),
};
const encounter = param.optional(param.wholeNumber());

const sayPrize = ({ t }: Chat, { bounty, xp, claimed }: Career["bosses"][number]): string =>
  t.say(claimed ? "strike.claimed" : "strike.prize", { bounty, xp });

async function lobby(chat: Chat, { rank, wins, rules, bosses }: Career): Promise<Draft> {
  const { t } = chat;
  const { data: open } = await chat.call(listEncounters, { limit: LOBBY_PARTIES });
  const label = (id: BossId): string => `${BOSS_LOOKS[id].emoji} ${t.name("boss", id)}`;
  const challenges = BOSSES.map((id) => ({ label: label(id), command: `strike ${id}` }));
  const parties = open.map(({ id, boss, status, party }) => ({
    label: `${label(boss)} · #${id}`,
    description: t.say("strike.party_size", { status, count: party.length }),
    command: `party show ${id}`,
  }));
  return {
    title: t.say("feature.strike"),
    text: t.say("strike.pitch", { commitment: rules.commitment }),
    icon: "sword-clash",
    color: COLORS.cookie,
    fields: bosses.map((each) => ({
      name: label(each.id),
      value: sayPrize(chat, each),
      inline: true,
    })),
    selects: [
      { placeholder: t.say("strike.pick_boss"), options: challenges },
      ...(open.length > 0 ? [{ placeholder: t.say("strike.pick_party"), options: parties }] : []),
    ],
    footer: t.say("strike.rank", { strike_rank: rank, wins }),
  };
}

function briefing(chat: Chat, id: BossId, { bosses, rules }: Career): Draft {
  const { t } = chat;
  const { icon, color, emoji } = BOSS_LOOKS[id];
  const prizes = bosses.filter((each) => each.id === id).map((each) => sayPrize(chat, each));
  const roles = ROLES.map((each) => ({
    name: `${ROLE_LOOKS[each].emoji} ${t.name("strike_role", each)}`,
    value: t.say(`strike.role_${each}`),
    inline: true,
  }));
  return {
    title: `${emoji} ${t.name("boss", id)}`,
    text: [t.name("boss_lore", id), ...prizes].join("\n"),
    icon,
    color,
    fields: [signatureField(chat, id), ...roles],
    buttons: [
      roleButtons(chat, "strike.lead_as", `strike ${id}`).map((b) => ({ ...b, style: "primary" })),
      roleButtons(chat, "strike.practise_as", `party practice ${id}`),
      [{ label: t.say("feature.strike"), command: "strike" }],
    ],
    footer: t.say("strike.cost", { commitment: rules.commitment }),
  };
}

const show = async (chat: Chat, id: string): Promise<Draft> =>
  boardOf(chat, await chat.call(readEncounter, { encounter: id }));

/** The encounter that was named, or else the player's own. */
async function meant(chat: Chat, named: number | undefined): Promise<string> {
  if (named !== undefined) return String(named);
  const { encounter, practice } = await chat.call(readCareer, {});
  const id = encounter ?? practice;
  if (id === null) throw new Refusal("strike_none");
  return id;
}

async function newest(chat: Chat): Promise<string> {
  const [first] = (await chat.call(listEncounters, { limit: 1 })).data;
  if (!first) throw new Refusal("strike_none");
  return first.id;
}

/** The rest go under `party`, since Discord cannot run a command that has subcommands. */
const strike = chatCommand({
  name: "strike",
  aliases: ["crumble"],
  live: true,
  params: { boss, role: lastRole },
  async run(chat, { boss, role }) {
    if (role) {
      const challenge = { boss: boss?.id ?? BOSSES[0], role: role.id };
      return boardOf(chat, (await chat.call(openEncounter, challenge)).result);
    }
    const career = await chat.call(readCareer, {});
    if (boss) return briefing(chat, boss.id, career);
    return career.encounter ? show(chat, career.encounter) : lobby(chat, career);
  },
});

const named = (word: string): Pick<ChatCommand, "name" | "aliases"> => ({
  name: `party ${word}`,
  aliases: [`strike ${word}`],
});

export const screens = [
  strike,
  chatCommand({
    ...named("show"),
    live: true,
    params: { encounter },
    run: async (chat, args) => show(chat, await meant(chat, args.encounter)),
  }),
  chatCommand({
    ...named("join"),
    live: true,
    params: { encounter, role },
    async run(chat, args) {
      const own = async (): Promise<string> =>
        (await chat.call(readCareer, {})).encounter ?? newest(chat);
      const input = { encounter: String(args.encounter ?? (await own())), role: args.role?.id };
      return boardOf(chat, (await chat.call(joinEncounter, input)).result);
    },
  }),
  ...Object.entries({ leave: leaveEncounter, begin: beginFight }).map(([word, operation]) =>
    chatCommand({
      ...named(word),
      params: { encounter },
      async run(chat, args) {
        const input = { encounter: await meant(chat, args.encounter) };
        return boardOf(chat, (await chat.call(operation, input)).result);
      },
    }),
  ),
  chatCommand({
    ...named("again"),
    params: { encounter: param.wholeNumber() },
    run: async (chat, args) =>
      boardOf(chat, (await chat.call(fightAgain, { encounter: String(args.encounter) })).result),
  }),
  chatCommand({
    ...named("act"),
    params: { encounter, action: oneOf(ACTIONS, (id) => ACTION_NAMES[id]) },
    async run(chat, args) {
      const input = { encounter: await meant(chat, args.encounter), action: args.action.id };
      return boardOf(chat, (await chat.call(takeAction, input)).result);
    },
  }),
  chatCommand({
    ...named("practice"),
    params: { boss, role: lastRole },
    async run(chat, { boss, role }) {
      const challenge = { boss: boss?.id ?? BOSSES[0], role: role?.id ?? ROLES[0] };
      return boardOf(chat, (await chat.call(startPractice, challenge)).result);
    },
  }),
];
