/** Health, attack, defence and speed of a Common animal at level 1. The builds are about even. */
const BUILDS = {
  even: [100, 40, 20, 20],
  fierce: [82, 48, 16, 22],
  sturdy: [124, 34, 28, 12],
  swift: [86, 42, 17, 32],
} as const;

const MIGHT = {
  common: 1,
  uncommon: 1.15,
  rare: 1.35,
  epic: 1.6,
  mythic: 1.9,
  legendary: 2.3,
  fabled: 2.8,
  boundless: 3.5,
};

type Row = [id: string, en: string, fa: string, icon: string, emoji: string, keyof typeof BUILDS];

const ROWS: Record<keyof typeof MIGHT, Row[]> = {
  common: [
    ["hound", "Hound", "سگ شکاری", "sitting-dog", "🐕", "even"],
    ["alley_cat", "Alley Cat", "گربهٔ ولگرد", "cat", "🐈", "fierce"],
    ["hedgehog", "Hedgehog", "جوجه‌تیغی", "hedgehog", "🦔", "sturdy"],
    ["rabbit", "Rabbit", "خرگوش", "rabbit", "🐇", "swift"],
    ["frog", "Frog", "قورباغه", "frog", "🐸", "even"],
    ["hen", "Hen", "مرغ", "chicken", "🐔", "fierce"],
    ["snail", "Snail", "حلزون", "snail", "🐌", "sturdy"],
    ["bee", "Bee", "زنبور", "bee", "🐝", "swift"],
    ["duck", "Duck", "اردک", "duck", "🦆", "even"],
    ["squirrel", "Squirrel", "سنجاب", "squirrel", "🐿️", "swift"],
  ],
  uncommon: [
    ["red_fox", "Red Fox", "روباه سرخ", "fox", "🦊", "swift"],
    ["raccoon", "Raccoon", "راکون", "raccoon-head", "🦝", "even"],
    ["beaver", "Beaver", "سگ آبی", "beaver", "🦫", "even"],
    ["tortoise", "Tortoise", "لاک‌پشت", "turtle", "🐢", "sturdy"],
    ["owl", "Owl", "جغد", "owl", "🦉", "fierce"],
    ["wild_boar", "Wild Boar", "گراز", "boar", "🐗", "fierce"],
    ["deer", "Deer", "گوزن", "deer", "🦌", "swift"],
    ["penguin", "Penguin", "پنگوئن", "penguin", "🐧", "sturdy"],
  ],
  rare: [
    ["grey_wolf", "Grey Wolf", "گرگ خاکستری", "wolf-head", "🐺", "fierce"],
    ["brown_bear", "Brown Bear", "خرس قهوه‌ای", "bear-head", "🐻", "sturdy"],
    ["golden_eagle", "Golden Eagle", "عقاب طلایی", "eagle-head", "🦅", "swift"],
    ["camel", "Camel", "شتر", "camel", "🐪", "sturdy"],
    ["scorpion", "Scorpion", "عقرب", "scorpion", "🦂", "fierce"],
    ["kangaroo", "Kangaroo", "کانگورو", "kangaroo", "🦘", "even"],
    ["flamingo", "Flamingo", "فلامینگو", "flamingo", "🦩", "swift"],
  ],
  epic: [
    ["tiger", "Caspian Tiger", "ببر مازندران", "tiger-head", "🐅", "fierce"],
    ["lion", "Lion", "شیر", "lion", "🦁", "even"],
    ["elephant", "Elephant", "فیل", "elephant", "🐘", "sturdy"],
    ["gorilla", "Gorilla", "گوریل", "gorilla", "🦍", "even"],
    ["cheetah", "Cheetah", "یوزپلنگ", "feline", "🐆", "swift"],
    ["shark", "Shark", "کوسه", "shark-jaws", "🦈", "fierce"],
  ],
  mythic: [
    ["unicorn", "Unicorn", "تک‌شاخ", "unicorn", "🦄", "even"],
    ["pegasus", "Pegasus", "اسب بالدار", "pegasus", "🐎", "swift"],
    ["minotaur", "Minotaur", "مینوتور", "minotaur", "🐂", "fierce"],
    ["mammoth", "Mammoth", "ماموت", "mammoth", "🦣", "sturdy"],
  ],
  legendary: [
    ["griffin", "Griffin", "شیردال", "griffin-symbol", "🪽", "swift"],
    ["kraken", "Kraken", "کراکن", "giant-squid", "🦑", "sturdy"],
    ["hydra", "Hydra", "مار نه‌سر", "hydra", "🐍", "fierce"],
    ["sphinx", "Sphinx", "ابوالهول", "greek-sphinx", "🗿", "even"],
  ],
  fabled: [
    ["simurgh", "Simurgh", "سیمرغ", "condor-emblem", "🦚", "swift"],
    ["dragon", "Elder Dragon", "اژدهای کهن", "spiked-dragon-head", "🐉", "fierce"],
    ["leviathan", "Leviathan", "لویاتان", "sea-serpent", "🌊", "sturdy"],
  ],
  boundless: [
    ["ouroboros", "Ouroboros", "مار جاودان", "ouroboros", "♾️", "even"],
    ["star_whale", "Star Whale", "نهنگ ستاره‌ها", "sperm-whale", "🐋", "sturdy"],
  ],
};

export const animals = Object.fromEntries(
  Object.entries(ROWS).flatMap(([rarity, rows]) =>
    rows.map(([id, en, fa, icon, emoji, build]) => {
      const scaled = (stat: 0 | 1 | 2 | 3): number =>
        Math.round(BUILDS[build][stat] * MIGHT[rarity as keyof typeof MIGHT]);
      const stats = { health: scaled(0), attack: scaled(1), defence: scaled(2), speed: scaled(3) };
      return [id, { name: { en, fa }, rarity, icon, emoji, ...stats }];
    }),
  ),
);
