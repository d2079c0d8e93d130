import { param, type Button, type Chat, type Draft, type Option } from "guildhall/sdk";
import { scoutOpponent } from "../operations/fighting.ts";
import { animalOf } from "../rules/adventurer.ts";
import { edgeOf, MATCHUPS, TACTICS, type Tactic } from "../rules/tactics.ts";
import { adventureSettings } from "../settings.ts";
import { strings } from "../strings.ts";
import type { ScoutedView } from "../views.ts";
import { colorOf, sayAnimal, sayWeapon } from "./wording.ts";

const EMOJI = { rush: "⚡", brace: "🛡️", flank: "↪️" };
const EDGES = ["🔻", "", "✅"];

/** What may follow `.battle`. They are arguments, so that `/battle` alone stays a command. */
export const battleWord = param.oneWord(
  param.choice((): (Option & { id: Tactic | "scout" })[] => [
    { id: "scout", name: { en: "Scout", fa: "شناسایی" } },
    ...TACTICS.map((id) => {
      const key = `adventure.tactic.${id}` as const;
      return { id, name: { en: strings.en[key], fa: strings.fa[key] } };
    }),
  ]),
);

export const sayOpponent = ({ t }: Chat, rival: ScoutedView["rival"]): string =>
  rival ? t.say("adventure.battle.rival", { player: rival.name }) : t.say("adventure.battle.wild");

const sayTactic = ({ t }: Chat, tactic: Tactic): string =>
  `${EMOJI[tactic]} ${t.say(`adventure.tactic.${tactic}`)}`;

/** Shows the next opponent. It asks for a tactic, and once it has one, for a target. */
export async function askForPlan(chat: Chat, tactic?: Tactic): Promise<Draft> {
  const { t } = chat;
  const { rival, foes } = (await chat.call(scoutOpponent, {})).result;
  const fields = foes.map(({ animal, build, weapon, attack, health }) => {
    const { icon, rarity } = animalOf(chat.settings(adventureSettings), animal);
    const lines = [
      `${t.say(`adventure.build.${build}`)} ${EDGES[edgeOf(tactic, build) + 1]}`.trim(),
      `⚔️ ${t.number(attack)} ❤️ ${t.number(health)}`,
      ...(weapon ? [sayWeapon(chat, weapon)] : []),
    ];
    const look = { icon, color: colorOf(chat, rarity), inline: true };
    return { name: sayAnimal(chat, animal), value: lines.join("\n"), ...look };
  });
  const shown = { title: sayOpponent(chat, rival), icon: "spyglass", fields };

  if (!tactic) {
    const rules = TACTICS.map((each) => {
      const beats = t.say(`adventure.build.${MATCHUPS[each].beats}`);
      const losesTo = t.say(`adventure.build.${MATCHUPS[each].losesTo}`);
      return `${sayTactic(chat, each)}: ${t.say("adventure.plan.matchup", { beats, losesTo })}`;
    });
    const tactics = TACTICS.map((each): Button => ({
      label: sayTactic(chat, each),
      command: `battle ${each}`,
      style: "primary",
    }));
    return {
      ...shown,
      text: [t.say("adventure.plan.tactic"), ...rules].join("\n"),
      buttons: [tactics],
    };
  }
  const targets = foes.map(({ animal }, place): Button => ({
    label: sayAnimal(chat, animal),
    command: `battle ${tactic} ${place + 1}`,
    style: "primary",
  }));
  const others = [
    { label: t.say("adventure.plan.no_target"), command: `battle ${tactic} 0` },
    { label: t.say("adventure.plan.back"), command: "battle scout" },
  ];
  const text = `${sayTactic(chat, tactic)}\n${t.say("adventure.plan.target")}`;
  return { ...shown, text, buttons: [targets, others] };
}
