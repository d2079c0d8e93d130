// An encounter as one chat message. It reads the same to everyone, so a whole party can share it.
import { layout, type Button, type Chat, type Draft, type Field } from "guildhall/sdk";
import { COLORS, COOKIES } from "../../cookies/index.ts";
import { isUp } from "../rules/fight.ts";
import { ACTION_LOOKS, BOSS_LOOKS, ROLE_LOOKS } from "../rules/looks.ts";
import { tell } from "../rules/telling.ts";
import { ACTIONS, FULL_PARTY, LIMIT_FULL, REVIVE_GOAL, ROLES, topicOf } from "../rules/terms.ts";
import type { BossId } from "../rules/terms.ts";
import { strikeSettings } from "../settings.ts";
import type { EncounterView, Member } from "../views.ts";

/** Ten long names with their bars still fit a field of Discord's. */
const MEMBERS_TO_A_FIELD = 10;
const LOG_LINES = 4;

function partyFields(
  { t }: Chat,
  { party }: EncounterView,
  describe: (member: Member) => string,
): Field[] {
  const lines = party.map(
    (member) => `${ROLE_LOOKS[member.role].emoji} ${t.isolate(member.name)} · ${describe(member)}`,
  );
  return Array.from({ length: Math.ceil(lines.length / MEMBERS_TO_A_FIELD) }, (_, index) => ({
    name: t.say("strike.party"),
    value: lines.slice(index * MEMBERS_TO_A_FIELD, (index + 1) * MEMBERS_TO_A_FIELD).join("\n"),
  }));
}

export const roleButtons = ({ t }: Chat, label: string, command: string): Button[] =>
  ROLES.map((role) => ({
    label: `${ROLE_LOOKS[role].emoji} ${t.say(label, { strike_role: role })}`,
    command: `${command} ${role}`,
  }));

export function signatureField(chat: Chat, boss: BossId): Field {
  const { signature } = BOSS_LOOKS[boss];
  const { answer } = chat.settings(strikeSettings).moves[signature];
  return {
    name: `⚠️ ${chat.t.name("boss_move", signature)}`,
    value: chat.t.say(`strike.ask_${answer}`),
  };
}

function recruiting(chat: Chat, view: EncounterView): Draft {
  const { t } = chat;
  const { id, boss, party, leader, endsAt } = view;
  const missing = Math.max(0, FULL_PARTY - party.length);
  const player = party.find((member) => member.id === leader)?.name ?? "";
  return {
    text: `${t.name("boss_lore", boss)}\n\n${t.say("strike.recruiting", { missing, player })}`,
    moment: { label: t.say("strike.recruit_by"), at: endsAt },
    fields: [
      signatureField(chat, boss),
      ...partyFields(chat, view, ({ rank }) => t.name("strike_rank", rank)),
    ],
    buttons: [
      roleButtons(chat, "strike.join_as", `party join ${id}`),
      [
        {
          label: t.say("strike.begin"),
          command: `party begin ${id}`,
          style: "primary",
          disabled: missing > 0,
        },
        { label: t.say("strike.leave"), command: `party leave ${id}` },
      ],
    ],
    footer: t.say("strike.cost", { commitment: chat.settings(strikeSettings).commitment }),
  };
}

function condition({ t }: Chat, member: Member): string {
  const { health, fullHealth, energy, revival, guarding, marked } = member;
  if (!isUp(member)) return `💀 ${t.say("strike.down", { revival, goal: REVIVE_GOAL })}`;
  const figures = `${layout.progressBar(health, fullHealth, 5)} ${t.number(health)} ⚡${t.number(energy)}`;
  return [figures, guarding && "🔰", marked && "🎯"].filter(Boolean).join(" ");
}

function fighting(
  chat: Chat,
  view: EncounterView,
  telegraph: NonNullable<EncounterView["telegraph"]>,
): Draft {
  const { t } = chat;
  const { id, health, fullHealth, fury, gauge, party, log, practice } = view;
  const { move, answer, need, progress, answered, next, landsAt } = telegraph;
  const { actionSeconds: wait, energy, moves } = chat.settings(strikeSettings);
  const marked = party.filter((each) => each.marked).map(({ name }) => t.isolate(name));
  const lines = [
    `❤️ ${layout.progressBar(health, fullHealth, 16)} ${t.number(health)} · ${t.say("strike.fury", { fury })}`,
    `💥 ${layout.progressBar(gauge, LIMIT_FULL, 16)} ${t.say("strike.gauge")}`,
    "",
    `${answered ? "✅" : "⚠️"} ${t.name("boss_move", move)} · ${t.say("strike.progress", { progress, need })}`,
    t.say(`strike.ask_${answer}`),
    ...(marked.length > 0 ? [`🎯 ${t.list(marked)}`] : []),
  ];
  const lately = log.slice(-LOG_LINES).map((each) => t.say(...tell(each, party)));
  // The buttons keep their places and stay pressable, since the message lags behind the fight.
  const actions = ACTIONS.map((action): Button => {
    const isWanted = action === "limit" ? gauge >= LIMIT_FULL : !answered && action === answer;
    return {
      label: `${ACTION_LOOKS[action].emoji} ${t.name("strike_action", action)}`,
      command: `party act ${id} ${action}`,
      style: isWanted || (action === "revive" && !party.every(isUp)) ? "primary" : "secondary",
    };
  });
  const giveUp = { label: t.say("strike.give_up"), command: `party leave ${id}` };
  return {
    text: lines.join("\n"),
    moment: { label: t.say("strike.lands"), at: landsAt },
    fields: [
      {
        name: t.say("strike.next", { boss_move: next }),
        value: t.say(`strike.ask_${moves[next].answer}`),
      },
      ...partyFields(chat, view, (member) => condition(chat, member)),
      ...(lately.length > 0 ? [{ name: t.say("strike.lately"), value: lately.join("\n") }] : []),
    ],
    buttons: [
      actions,
      practice ? [giveUp] : roleButtons(chat, "strike.join_as", `party join ${id}`),
    ],
    footer: t.say("strike.footer", { wait, cost: energy.cost }),
  };
}

function ended(chat: Chat, view: EncounterView): Draft {
  const { t } = chat;
  const { id, status, practice, boss, party, leader } = view;
  const fate = practice ? t.say("strike.practice_note") : t.say("strike.fate", { status });
  const describe = ({ deeds, bounty, xp }: Member): string =>
    [
      t.say("strike.deeds", deeds),
      ...(bounty > 0 ? [`+${t.money(bounty, COOKIES)}`] : []),
      ...(xp > 0 ? [t.say("strike.xp", { xp })] : []),
    ].join(" · ");
  const role = party.find((member) => member.id === leader)?.role;
  const again = practice ? `party practice ${boss} ${role}` : `party again ${id}`;
  return {
    text: `${t.say(`strike.${status}`)} ${fate}`,
    color: status === "won" ? COLORS.win : COLORS.loss,
    fields: status === "disbanded" ? [] : partyFields(chat, view, describe),
    buttons: [[{ label: t.say("strike.again"), command: again }]],
    footer: practice
      ? undefined
      : t.say("strike.cost", { commitment: chat.settings(strikeSettings).commitment }),
  };
}

export function boardOf(chat: Chat, view: EncounterView): Draft {
  const { t } = chat;
  const { id, boss, status, telegraph, practice } = view;
  const { icon, color, emoji } = BOSS_LOOKS[boss];
  const kind = practice ? t.say("strike.practice") : `#${id}`;
  const head = { title: `${emoji} ${t.name("boss", boss)} · ${kind}`, icon, color };
  if (!telegraph && status !== "recruiting") {
    return { ...head, ...ended(chat, view), private: practice };
  }
  return {
    ...head,
    ...(telegraph ? fighting(chat, view, telegraph) : recruiting(chat, view)),
    private: practice,
    live: { topic: topicOf(id), command: `party show ${id}` },
  };
}
