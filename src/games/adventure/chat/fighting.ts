import { chatCommand, param, type Chat, type ChatCommand, type Draft } from "guildhall/sdk";
import { Refusal, type Field } from "guildhall/sdk";
import { floorOf } from "../rules/floors.ts";
import { enterDungeon, fightBattle, moveInDungeon, type StepView } from "../operations/fighting.ts";
import { readAdventure } from "../operations/status.ts";
import type { Fight } from "../rules/fight.ts";
import { TEAM_SIZE, type Trained } from "../rules/team.ts";
import { askForPlan, battleWord, sayOpponent } from "./scouting.ts";
import { action, fitField, sayAnimal, sayWeapon, healthBar } from "./wording.ts";

const WON = "#5fd483";
const LOST = "#ff6b6b";

/** A line for each fighter, with its health after some number of turns. */
function healthLines(chat: Chat, fight: Fight, turns: number): string[] {
  const health = fight.turns[turns - 1]?.health;
  return [...fight.challengers, ...fight.defenders].map((fighter, index) => {
    const left = health?.[index] ?? fighter.health;
    const bar = healthBar(left, fighter.health, 8);
    return `${bar} ${sayAnimal(chat, fighter.animal)} ${left > 0 ? chat.t.number(left) : "💤"}`;
  });
}

/** The fight as three frames of falling health, then how each side ended. */
function replay(chat: Chat, fight: Fight, opponent: string): { frames: string[]; fields: Field[] } {
  const ours = fight.challengers.length;
  const frames = [0, 1, 2].map((third) =>
    healthLines(chat, fight, Math.floor((fight.turns.length * third) / 3))
      .toSpliced(ours, 0, "⚔️")
      .join("\n"),
  );
  const end = healthLines(chat, fight, fight.turns.length);
  const fields = [
    {
      name: chat.t.say("adventure.team.title"),
      value: end.slice(0, ours).join("\n"),
      inline: true,
    },
    { name: opponent, value: end.slice(ours).join("\n"), inline: true },
  ];
  return { frames, fields };
}

const sayLevelUps = ({ t }: Chat, levelUps: Trained["levelUps"]): string[] =>
  levelUps.map((levelUp) => t.say("adventure.level_up", levelUp));

export const battleScreen = chatCommand({
  name: "battle",
  aliases: ["fight", "نبرد"],
  params: { tactic: param.optional(battleWord), target: param.optional(param.wholeNumber()) },
  async run(chat, { tactic: word, target }) {
    const { t } = chat;
    if (word?.id === "scout") return askForPlan(chat);
    if (word && target === undefined) return askForPlan(chat, word.id);
    if (target && target > TEAM_SIZE) throw new Refusal("invalid_place", { size: TEAM_SIZE });
    const plan = { tactic: word?.id, target: target === 0 ? undefined : target };
    const { result } = await chat.call(fightBattle, plan);
    const { won, rival, coins, xp, streak } = result;
    return {
      title: t.say("adventure.battle.title"),
      icon: "crossed-swords",
      color: won ? WON : LOST,
      text: [
        t.say(won ? "adventure.battle.won" : "adventure.battle.lost", { coins, xp, streak }),
        ...sayLevelUps(chat, result.levelUps),
      ].join("\n"),
      ...replay(chat, result.fight, sayOpponent(chat, rival)),
      buttons: [
        [
          action(chat, "battle", "primary"),
          action(chat, "battle scout", "primary"),
          action(chat, "hunt"),
          action(chat, "team"),
        ],
      ],
    };
  },
});

async function showStep(chat: Chat, step: Omit<StepView, "xp">): Promise<Draft> {
  const { t } = chat;
  const { status, floor, loot, fight } = step;
  const { floors } = (await chat.call(readAdventure, {})).dungeon;
  const next = status === "open" ? floors[floor] : undefined;
  const fought = fight && replay(chat, fight, t.say("adventure.dungeon.guards"));
  const finds = [
    t.money(loot.coins, "coins"),
    ...loot.animals.map(({ animal }) => sayAnimal(chat, animal)),
    ...loot.weapons.map((id) => sayWeapon(chat, id)),
  ];
  const choices = [
    { ...action(chat, "dungeon leave", "primary"), command: `dungeon leave ${floor}` },
    { ...action(chat, "dungeon descend", "danger"), command: `dungeon descend ${floor}` },
  ];
  return {
    title: t.say("adventure.dungeon.at", { floor, floors: floors.length }),
    icon: floorOf(floor).icon,
    color: status === "lost" ? LOST : WON,
    text: [
      t.say(`adventure.floor.${floorOf(floor).id}`),
      t.say(`adventure.dungeon.${status}`),
      ...sayLevelUps(chat, step.levelUps),
    ].join("\n"),
    frames: fought?.frames,
    fields: [
      ...(fought?.fields ?? []),
      { name: t.say("adventure.dungeon.loot", { status }), value: fitField(finds) },
    ],
    footer:
      next && t.say("adventure.dungeon.next", { danger: t.say(`adventure.danger.${next.danger}`) }),
    buttons: [
      status === "open" ? choices : [action(chat, "hunt", "primary"), action(chat, "team")],
    ],
  };
}

export const dungeonScreen = chatCommand({
  name: "dungeon",
  aliases: ["سیاهچال", "سیاه چال"],
  params: {},
  async run(chat) {
    const { run } = (await chat.call(readAdventure, {})).dungeon;
    if (run) return showStep(chat, { ...run, status: "open", fight: null, levelUps: [] });
    return showStep(chat, (await chat.call(enterDungeon, {})).result);
  },
});

/** A button names its floor. Someone who types the move means the floor that they are on. */
const moveScreen = (move: "descend" | "leave", aliases: string[]): ChatCommand =>
  chatCommand({
    name: `dungeon ${move}`,
    aliases,
    params: { floor: param.internal(param.wholeNumber()) },
    async run(chat, args) {
      const floor = args.floor ?? (await chat.call(readAdventure, {})).dungeon.run?.floor ?? 0;
      return showStep(chat, (await chat.call(moveInDungeon, { action: move, floor })).result);
    },
  });

export const descendScreen = moveScreen("descend", ["dungeon next", "سیاهچال ادامه"]);
export const leaveScreen = moveScreen("leave", ["dungeon exit", "سیاهچال خروج"]);
