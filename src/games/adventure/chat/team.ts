import { chatCommand, layout, param, Refusal, texts, type Chat, type Draft } from "guildhall/sdk";
import type { Item, Option, Param, Price } from "guildhall/sdk";
import { order, orderAt, purchase } from "../../../platform/shop/index.ts";
import { readAdventure, readAlmanac } from "../operations/status.ts";
import { pickBestTeam, setTeamMember } from "../operations/team.ts";
import { animalOf } from "../rules/adventurer.ts";
import { adventureSettings } from "../settings.ts";
import { weaponsOf } from "../state.ts";
import { action, animalOptions, colorOf, sayAnimal, sayEffects } from "./wording.ts";
import { sayWeapon, weaponField } from "./wording.ts";

async function showTeam(chat: Chat): Promise<Draft> {
  const { t } = chat;
  const { team, zoo, weapons, strength, bestStrength } = await chat.call(readAdventure, {});
  const bench = zoo
    .filter(({ animal, count }) => count > 0 && !team.some((member) => member.animal === animal))
    .sort((a, b) => b.strength - a.strength);
  return {
    title: t.say("adventure.team.title"),
    icon: "three-friends",
    text: t.say("adventure.team.strength", { strength }),
    fields: team.map(({ animal, weapon, level, health, attack, defence, speed }, index) => {
      const { icon, rarity } = animalOf(chat.settings(adventureSettings), animal);
      const arms = weapon && `${sayWeapon(chat, weapon)} · ${sayEffects(chat, weapon)}`;
      const stats = t.say("adventure.team.stats", { level, health, attack, defence, speed });
      return {
        name: `${t.number(index + 1)}. ${sayAnimal(chat, animal)}`,
        value: `${stats}\n${arms ?? t.say("adventure.team.unarmed")}`,
        icon,
        color: colorOf(chat, rarity),
      };
    }),
    buttons: [
      [
        action(chat, "battle", "primary"),
        action(chat, "battle scout"),
        { ...action(chat, "team best"), disabled: bestStrength <= strength },
        action(chat, "dungeon"),
        action(chat, "weapons"),
      ],
    ],
    selects: [
      ...layout.menu(
        t.say("adventure.team.pick_animal"),
        bench.map(({ animal }) => ({
          label: sayAnimal(chat, animal),
          command: `team set ${animal}`,
        })),
      ),
      ...layout.menu(
        t.say("adventure.team.pick_weapon"),
        weapons
          .toReversed()
          .map((id) => ({ label: sayWeapon(chat, id), command: `weapon equip ${id}` })),
      ),
    ],
  };
}

/** Asks which member a command is for. Each button types the command with a place after it. */
async function askPlace(chat: Chat, command: string, text: string): Promise<Draft> {
  const { team } = await chat.call(readAdventure, {});
  const buttons = team.map(({ animal }, index) => ({
    label: sayAnimal(chat, animal),
    command: `${command} ${index + 1}`,
  }));
  return { text, buttons: [buttons] };
}

export const teamScreen = chatCommand({
  name: "team",
  aliases: ["تیم"],
  params: {},
  run: showTeam,
});

export const bestTeamScreen = chatCommand({
  name: "team best",
  aliases: ["team auto"],
  params: {},
  async run(chat) {
    await chat.call(pickBestTeam, {});
    return showTeam(chat);
  },
});

export const setTeamScreen = chatCommand({
  name: "team set",
  aliases: ["team add"],
  params: { animal: param.choice(animalOptions), place: param.optional(param.wholeNumber()) },
  async run(chat, { animal: { id: animal }, place }) {
    if (place === undefined) {
      return askPlace(
        chat,
        `team set ${animal}`,
        chat.t.say("adventure.team.whose_place", { animal }),
      );
    }
    await chat.call(setTeamMember, { place, animal });
    return showTeam(chat);
  },
});

export const weaponsScreen = chatCommand({
  name: "weapons",
  aliases: ["weapon", "armoury", "armory", "سلاح", "سلاحها"],
  params: { page: param.optional(param.wholeNumber()) },
  async run(chat, { page }) {
    const { t } = chat;
    const { weapons: owned } = await chat.call(readAdventure, {});
    const all = weaponsOf(chat.content).filter(({ id, retired }) => !retired || owned.includes(id));
    const { rows, buttons, footer } = layout.pageThrough(chat, all, {
      command: "weapons",
      page,
      size: 9,
    });
    const { weapons } = await chat.call(readAlmanac, {});
    const pricesOf = ({ id }: Item): Price[] =>
      weapons.find((weapon) => weapon.id === id)?.prices.slice(0, 1) ?? [];
    const priceTag = (item: Item): string => {
      if (owned.includes(item.id)) return `✓ ${t.say("adventure.weapons.owned")}`;
      return layout.sayPrices(chat, pricesOf(item)) || t.say("adventure.weapons.found_only");
    };
    const offersOf = (item: Item): { label: string; command: string }[] =>
      pricesOf(item)
        .flatMap((price) =>
          orderAt(chat, { id: item.id, name: sayWeapon(chat, item.id) }, price, "weapon buy"),
        )
        .map(({ label, value }) => ({ label, command: `weapon buy ${value}` }));
    const summary = t.say("adventure.weapons.summary", { owned: owned.length, total: all.length });
    return {
      title: t.say("adventure.weapons.title"),
      icon: "anvil",
      text: [layout.saySaleEnd(chat, rows.flatMap(pricesOf)), summary].filter(Boolean).join("\n"),
      fields: rows.map((item) => {
        const field = weaponField(chat, item.id);
        return { ...field, value: `${field.value}\n${priceTag(item)}` };
      }),
      footer,
      buttons: [...buttons, [action(chat, "team")]],
      selects: layout.menu(
        t.say("adventure.weapons.pick"),
        rows.filter(({ id }) => !owned.includes(id)).flatMap(offersOf),
      ),
    };
  },
});

const anyWeapon = param.choice(({ content }) => weaponsOf(content));

export const buyWeaponScreen = chatCommand({
  name: "weapon buy",
  aliases: ["weapons buy", "سلاح خرید"],
  params: { weapon: order(({ content }) => weaponsOf(content)) },
  async run(chat, { weapon }) {
    const { t } = chat;
    const item = weapon.item.id;
    const { price, currency } = (await chat.call(purchase, { ...weapon, item })).result;
    const { team } = await chat.call(readAdventure, {});
    const bearer = team.find((member) => member.weapon === item);
    const equip = { label: t.say("adventure.weapons.equip"), command: `weapon equip ${item}` };
    return {
      title: t.say("adventure.weapons.bought", { item, money: t.money(price, currency) }),
      icon: "anvil",
      text: bearer ? t.say("adventure.weapons.carried", { animal: bearer.animal }) : "",
      fields: [weaponField(chat, item)],
      buttons: [[action(chat, "battle", "primary"), equip, action(chat, "weapons")]],
    };
  },
});

type Arming = Option & { weapon: string; place?: number };

/** A weapon alone, or followed by the name of the member who is to carry it. */
const arming: Param<Arming> = {
  ...anyWeapon,
  async read(chat, text) {
    const { team } = await chat.call(readAdventure, {});
    const options = weaponsOf(chat.content).flatMap(({ id, name }): Arming[] => [
      { id, name, weapon: id },
      ...team.map(({ animal }, index) => {
        const bearer = animalOf(chat.settings(adventureSettings), animal).name;
        const both = texts.inEveryLocale((locale) => `${name[locale]} ${bearer[locale]}`);
        return { id: `${id} ${animal}`, name: both, weapon: id, place: index + 1 };
      }),
    ]);
    return param.choice(() => options).read(chat, text);
  },
};

export const equipWeaponScreen = chatCommand({
  name: "weapon equip",
  aliases: ["weapons equip", "سلاح تجهیز"],
  params: { weapon: arming, place: param.optional(param.wholeNumber()) },
  async run(chat, args) {
    const { weapon } = args.weapon;
    const place = args.place ?? args.weapon.place;
    if (place === undefined) {
      const { weapons } = await chat.call(readAdventure, {});
      if (!weapons.includes(weapon)) throw new Refusal("not_owned", { item: weapon });
      const question = chat.t.say("adventure.team.whose_weapon", { item: weapon });
      return askPlace(chat, `weapon equip ${weapon}`, question);
    }
    await chat.call(setTeamMember, { place, weapon });
    return showTeam(chat);
  },
});
