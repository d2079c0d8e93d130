import type { Fighter } from "../index.ts";

type Look = [id: string, en: string, fa: string, icon: string, emoji: string, color: string];
type Body = [level: number, health: number, attack: number, defence: number, speed: number];
type Stakes = [cost: number, purse: number, xp: number];

// prettier-ignore
const ROWS: [Look, Body, Stakes, Fighter["effects"]][] = [
  [["goblin_king", "Goblin King", "شاه جن‌ها", "goblin-head", "👺", "#8fd94f"],
    [1, 2000, 34, 10, 18], [200, 450, 50], {}],
  [["bog_troll", "Bog Troll", "غول مرداب", "troll", "🧌", "#3fc7a8"],
    [3, 9000, 55, 20, 10], [600, 1400, 130], { stun: 20 }],
  [["brood_queen", "Brood Queen", "ملکهٔ عنکبوت‌ها", "hanging-spider", "🕷️", "#c58bff"],
    [6, 25_000, 80, 30, 60], [1400, 3200, 260], { dodge: 10 }],
  [["white_div", "White Div", "دیو سپید", "ogre", "👹", "#cfe6ff"],
    [10, 60_000, 125, 50, 30], [3000, 6500, 450], { critical: 20 }],
  [["bone_emperor", "Bone Emperor", "امپراتور استخوان", "crowned-skull", "💀", "#6fe3ff"],
    [15, 130_000, 170, 60, 70], [6000, 13_000, 750], { pierce: 60 }],
  [["azhi_dahaka", "Azhi Dahaka", "اژی‌دهاک", "double-dragon", "🐲", "#ff6a4d"],
    [22, 220_000, 220, 90, 110], [10_000, 21_000, 1200], { splash: 25 }],
  [["titan", "The Titan", "تایتان", "rock-golem", "🗿", "#ffc845"],
    [30, 350_000, 300, 120, 40], [18_000, 38_000, 2000], { splash: 20, stun: 15 }],
];

export const bosses = Object.fromEntries(
  ROWS.map(([look, body, [cost, purse, xp], effects]) => {
    const [id, en, fa, icon, emoji, color] = look;
    const [level, health, attack, defence, speed] = body;
    const stats = { level, health, attack, defence, speed, effects };
    return [id, { name: { en, fa }, icon, emoji, color, ...stats, cost, purse, xp }];
  }),
);
