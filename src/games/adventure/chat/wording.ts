import { layout, type Button, type Chat, type Field, type Option } from "guildhall/sdk";
import { animalOf } from "../rules/adventurer.ts";
import { adventureSettings } from "../settings.ts";
import type { Catch, Growth, Haul } from "../views.ts";

const FIELD_LIMIT = 1024;

export const animalOptions = (chat: Chat): Option[] =>
  Object.entries(chat.settings(adventureSettings).animals).map(([id, { name }]) => ({ id, name }));

export const sayAnimal = (chat: Chat, id: string): string =>
  `${animalOf(chat.settings(adventureSettings), id).emoji} ${chat.t.name("animal", id)}`;

export const sayWeapon = (chat: Chat, id: string): string =>
  `${chat.settings(adventureSettings).weapons[id]?.emoji ?? "⚔️"} ${chat.t.name("item", id)}`;

export const sayEffects = (chat: Chat, weapon: string): string =>
  Object.entries(chat.settings(adventureSettings).weapons[weapon]?.effects ?? {})
    .map(([effect, amount]) => chat.t.say(`adventure.effect.${effect}`, { amount }))
    .join(" · ");

export const colorOf = ({ content }: Chat, rarity: string): string | undefined =>
  content.rarities.get(rarity)?.color;

/** As many parts as a field holds, however many animals an owner adds. */
export function fitField(parts: readonly string[], separator = "\n"): string {
  const text = parts.join(separator);
  if (text.length <= FIELD_LIMIT) return text;
  return `${text.slice(0, Math.max(0, text.lastIndexOf(separator, FIELD_LIMIT - 2)))} …`;
}

/** A button that is labelled by the message `adventure.do.<command>`. */
export const action = ({ t }: Chat, command: string, style?: Button["style"]): Button => ({
  label: t.say(`adventure.do.${command.replaceAll(" ", "_")}`),
  command,
  style,
});

export function sayGrowth({ t }: Chat, { xp, level, levelledUp, into, needed }: Growth): string {
  const words = t.say(levelledUp ? "adventure.grew_up" : "adventure.grew", { xp, level });
  return needed > 0 && !levelledUp ? `${words} ${layout.progressBar(into, needed, 6)}` : words;
}

function catchField(chat: Chat, { animal, rarity, first, growth }: Catch): Field {
  const notes = [chat.t.name("rarity", rarity), ...(first ? [chat.t.say("adventure.new")] : [])];
  return {
    name: sayAnimal(chat, animal),
    value: [notes.join(" · "), ...(growth ? [sayGrowth(chat, growth)] : [])].join("\n"),
    inline: true,
    icon: animalOf(chat.settings(adventureSettings), animal).icon,
    color: colorOf(chat, rarity),
  };
}

export const weaponField = (chat: Chat, id: string): Field => {
  const { rarity = "common", look } = chat.content.items.get(id) ?? {};
  const value = [chat.t.name("rarity", rarity), sayEffects(chat, id)].filter(Boolean).join(" · ");
  return { name: sayWeapon(chat, id), value, icon: look?.icon, color: colorOf(chat, rarity) };
};

export const haulFields = (chat: Chat, { animals, weapons }: Haul): Field[] => [
  ...animals.map((caught) => catchField(chat, caught)),
  ...weapons.map((id) => weaponField(chat, id)),
];

/** It rounds up, so that a bar is empty only when its owner is down. */
export const healthBar = (left: number, full: number, width: number): string =>
  layout.progressBar(Math.ceil((width * left) / full), width, width);
