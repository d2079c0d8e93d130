import type { ContentSource } from "guildhall/sdk";
import { firstShutout, hakem, kots, level, rank, shutouts, streak, wins } from "./goals.ts";
import type { Goal } from "./goals.ts";
import { PACKS } from "./packs.ts";

type Item = NonNullable<ContentSource["items"]>[string];

/** A price in coins, a goal, or what everyone has. */
type Source = number | Goal | "default";
type Row = [en: string, fa: string, rarity: string, source: Source, look?: Item["look"]];

function termsOf(source: Source): Partial<Item> {
  if (source === "default") return { default: true };
  return typeof source === "number" ? { price: { coins: source } } : source;
}

/** Without a look, an item shows the painting that has its id. */
const shelf = (slot: string, prefix: string, rows: Record<string, Row>): Record<string, Item> =>
  Object.fromEntries(
    Object.entries(rows).map(([name, [en, fa, rarity, source, look]]) => {
      const id = `${prefix}_${name}`;
      const painted = { icon: SLOTS[slot]?.icon, effects: [id, "rays"] };
      return [id, { name: { en, fa }, slot, rarity, look: look ?? painted, ...termsOf(source) }];
    }),
  );

export const SLOTS: NonNullable<ContentSource["slots"]> = {
  card_back: { name: { en: "Card backs", fa: "پشت ورق" }, icon: "card-random" },
  card_front: { name: { en: "Card fronts", fa: "روی ورق" }, icon: "card-ace-spades" },
  avatar: { name: { en: "Hokm avatars", fa: "چهره‌های حکم" }, icon: "mustache" },
  title: { name: { en: "Titles", fa: "لقب‌ها" }, icon: "ribbon-medal" },
  stickers: { name: { en: "Stickers", fa: "استیکرها" }, icon: "chat-bubble", equippable: false },
};

const backs = shelf("card_back", "back", {
  classic: ["Classic Back", "پشت ساده", "common", "default"],
  midnight: ["Midnight Back", "پشت نیمه‌شب", "uncommon", 1500],
  jade: ["Jade Back", "پشت یشمی", "rare", 3000],
  onyx: ["Onyx Back", "پشت عقیق سیاه", "epic", 6000],
  crimson: ["Crimson Back", "پشت لاکی", "rare", wins(25)],
  aurora: ["Aurora Back", "پشت شفق", "mythic", rank("gold")],
  obsidian: ["Obsidian Back", "پشت ابسیدین", "legendary", rank("diamond")],
  imperial: ["Imperial Back", "پشت شاهانه", "fabled", rank("master")],
});

const fronts = shelf("card_front", "front", {
  classic: ["Classic Cards", "ورق ساده", "common", "default"],
  sunset: ["Sunset Cards", "ورق غروب", "uncommon", 2000],
  velvet: ["Velvet Cards", "ورق مخمل", "rare", 4000],
  onyx: ["Onyx Cards", "ورق عقیق سیاه", "epic", 8000],
  goldleaf: ["Gold Leaf Cards", "ورق زرکوب", "epic", wins(50)],
  crystal: ["Crystal Cards", "ورق بلور", "legendary", rank("platinum")],
  imperial: ["Imperial Cards", "ورق شاهانه", "fabled", rank("master")],
});

const avatars = shelf("avatar", "avatar", {
  plain: ["Newcomer", "تازه‌وارد", "common", "default"],
  student: ["Student", "دانشجو", "common", 500],
  grandpa: ["Grandpa", "آقاجون", "common", 800],
  bibi: ["Grandma", "خانم‌جون", "common", 800],
  khatoon: ["Khatoon", "خاتون", "uncommon", 1500],
  dash: ["Dash Mashti", "داش‌مشتی", "uncommon", 1500],
  captain: ["Skipper", "ناخدا", "rare", 3000],
  pahlavan: ["Pahlavan", "پهلوان", "rare", 3000],
  cat: ["Persian Cat", "گربهٔ ایرانی", "epic", 5000],
  lion: ["Lion of Persia", "شیر ایرانی", "mythic", 10_000],
  robot: ["Robot", "آدم‌آهنی", "uncommon", wins(10)],
  wizard: ["Wizard", "جادوگر", "rare", rank("silver")],
  ninja: ["Ninja", "نینجا", "epic", wins(100)],
  king: ["Shah", "شاهنشاه", "legendary", rank("platinum")],
  genie: ["Genie", "غول چراغ", "legendary", rank("diamond")],
  crown: ["Master’s Crown", "تاج استادی", "fabled", rank("master")],
});

const emblem = (icon: string, accent: string, sky: string, backdrop: string): Item["look"] => ({
  icon,
  colors: ["#ffffff", accent, sky],
  effects: [backdrop],
});

// prettier-ignore
const titles = shelf("title", "title", {
  none: ["No Title", "بی‌لقب", "common", "default", emblem("tied-scroll", "#a8b0c0", "#2e3963", "stripes")],
  expert: ["Expert", "خبره", "uncommon", level(20), emblem("graduate-cap", "#5fd483", "#1f5040", "rings")],
  professional: ["Professional", "حرفه‌ای", "rare", level(30), emblem("bow-tie", "#7db8ff", "#1f3a70", "diamonds")],
  captain: ["Captain", "کاپیتان", "rare", wins(100), emblem("ship-wheel", "#ffd75e", "#17506b", "waves")],
  leader: ["Leader", "سردار", "epic", wins(250), emblem("flying-flag", "#ff8352", "#6b1f2a", "rays")],
  marksman: ["Marksman", "تک‌تیرانداز", "epic", kots(50), emblem("bullseye", "#ff5a6a", "#4a1a3a", "pulse")],
  untouchable: ["Untouchable", "دست‌نیافتنی", "epic", streak(10), emblem("fire-shield", "#ffb03a", "#5a1c10", "flames")],
  sweeper: ["Sweeper", "جاروکش", "mythic", shutouts(10), emblem("magic-broom", "#ff7ac2", "#45207a", "sparks")],
  ruler: ["Ruler", "فرمانروا", "rare", hakem(100), emblem("stone-throne", "#f2b846", "#3a2a6b", "bricks")],
  platinum_star: ["Platinum Star", "ستارهٔ پلاتین", "legendary", rank("platinum"), emblem("star-formation", "#7fe6d2", "#12404a", "stars")],
  diamond_ace: ["Diamond Ace", "آس الماس", "legendary", rank("diamond"), emblem("cut-diamond", "#7cc4ff", "#1a2a6b", "sparks")],
  immortal: ["Immortal", "جاویدان", "fabled", level(50), emblem("ouroboros", "#ffc845", "#3d1140", "rings")],
  the_one: ["The One", "یکه‌تاز", "boundless", wins(500), emblem("laurel-crown", "#4be8e8", "#2a1a6e", "prism")],
});

const pack = (name: keyof typeof PACKS): Item["look"] => ({ effects: PACKS[name] });

const stickers = shelf("stickers", "stickers", {
  basic: ["Table Talk Stickers", "استیکرهای خوش‌وبش", "common", "default", pack("basic")],
  stamps: ["Stamp Stickers", "استیکرهای مُهر", "uncommon", 1000, pack("stamps")],
  hokm: ["Hokm Stickers", "استیکرهای حکم", "rare", firstShutout, pack("hokm")],
  taunts: ["Taunt Stickers", "استیکرهای کُری", "epic", kots(25), pack("taunts")],
  persian: ["Persian Stickers", "استیکرهای ایرانی", "epic", wins(100), pack("persian")],
  victory: ["Victory Stickers", "استیکرهای پیروزی", "mythic", rank("gold"), pack("victory")],
  rulership: ["Rulership Stickers", "استیکرهای حاکم", "uncommon", hakem(7), pack("rulership")],
  firestorm: ["Firestorm Stickers", "استیکرهای آتش", "legendary", streak(10), pack("firestorm")],
});

export const items = { ...backs, ...fronts, ...avatars, ...titles, ...stickers };
