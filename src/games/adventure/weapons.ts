import type { Effects } from "./rules/fight.ts";

export const WEAPON_SLOT = "weapon";

const PRICES = {
  common: 250,
  uncommon: 800,
  rare: 2000,
  epic: 5000,
  mythic: 10_000,
  legendary: 20_000,
  fabled: 40_000,
  boundless: 80_000,
};

type Row = [id: string, en: string, fa: string, icon: string, emoji: string, effects: Effects];

// prettier-ignore
const ROWS: Record<keyof typeof PRICES, Row[]> = {
  common: [
    ["oak_club", "Oak Club", "چماق بلوط", "wood-club", "🏏", { attack: 10 }],
    ["slingshot", "Slingshot", "تیرکمان", "slingshot", "🪃", { speed: 40, attack: 5 }],
    ["rusty_dagger", "Rusty Dagger", "خنجر زنگ‌زده", "plain-dagger", "🔪", { critical: 15 }],
    ["buckler", "Buckler", "سپر چوبی", "round-shield", "🛡️", { defence: 40 }],
    ["leather_vest", "Leather Vest", "جلیقهٔ چرمی", "leather-vest", "🦺", { health: 15 }],
  ],
  uncommon: [
    ["iron_sword", "Iron Sword", "شمشیر آهنی", "broadsword", "🗡️", { attack: 18 }],
    ["hunting_bow", "Hunting Bow", "کمان شکاری", "bow-arrow", "🏹", { critical: 22, speed: 30 }],
    ["flint_spear", "Flint Spear", "نیزهٔ سنگی", "stone-spear", "📍", { pierce: 60 }],
    ["winged_boots", "Winged Boots", "چکمهٔ بالدار", "wingfoot", "🥾", { dodge: 18, speed: 40 }],
  ],
  rare: [
    ["battle_axe", "Battle Axe", "تبرزین", "battle-axe", "🪓", { attack: 12, splash: 10 }],
    ["spiked_shield", "Spiked Shield", "سپر خاردار", "spiked-shield", "🌵", { thorns: 25, defence: 30 }],
    ["ox_mace", "Ox-Head Mace", "گرز گاوسر", "flanged-mace", "🔨", { stun: 25, attack: 8 }],
    ["healing_staff", "Healing Staff", "عصای شفا", "wizard-staff", "🪄", { mend: 30 }],
  ],
  epic: [
    ["scimitar", "Scimitar", "شمشیر هلالی", "curvy-knife", "🌙", { attack: 20, critical: 20 }],
    ["vampire_fangs", "Vampire Fangs", "نیش خون‌آشام", "fangs", "🧛", { drain: 40, attack: 12 }],
    ["trident", "Trident", "نیزهٔ سه‌شاخ", "trident", "🔱", { splash: 25, pierce: 30 }],
  ],
  mythic: [
    ["storm_hammer", "Storm Hammer", "پتک توفان", "thor-hammer", "⚡", { attack: 25, stun: 30 }],
    ["soul_scythe", "Soul Scythe", "داس ارواح", "scythe", "💀", { drain: 45, critical: 30 }],
    ["mirror_aegis", "Mirror Aegis", "سپر آینه", "mirror-mirror", "🪞", { thorns: 35, health: 35 }],
  ],
  legendary: [
    ["arash_bow", "Bow of Arash", "کمان آرش", "lightning-bow", "🎯", { critical: 50, pierce: 70, speed: 50 }],
    ["rostam_coat", "Coat of Rostam", "ببر بیان", "breastplate", "🐯", { health: 60, defence: 80 }],
    ["sky_blade", "Sky Blade", "تیغ آسمان", "winged-sword", "🌤️", { attack: 35, dodge: 22 }],
  ],
  fabled: [
    ["jamshid_cup", "Cup of Jamshid", "جام جم", "holy-grail", "🏆", { mend: 55, dodge: 25, health: 25 }],
    ["emerald_sword", "Emerald Sword", "شمشیر زمردنگار", "relic-blade", "💚", { attack: 55, drain: 35 }],
  ],
  boundless: [
    ["star_cleaver", "Star Cleaver", "ستاره‌شکاف", "energy-sword", "🌠", { attack: 60, splash: 30, critical: 20 }],
  ],
};

const all = Object.entries(ROWS).flatMap(([rarity, rows]) =>
  rows.map(([id, en, fa, icon, emoji, effects]) => {
    const price = { coins: PRICES[rarity as keyof typeof PRICES] };
    const item = { name: { en, fa }, slot: WEAPON_SLOT, rarity, price, look: { icon } };
    return { id, item, figures: { emoji, effects } };
  }),
);

/** What the shop sells, and the engine counts. */
export const weaponItems = Object.fromEntries(all.map(({ id, item }) => [id, item]));

/** What each does in battle. */
export const weaponFigures = Object.fromEntries(all.map(({ id, figures }) => [id, figures]));
