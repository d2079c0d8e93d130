import type { ContentSource } from "guildhall/sdk";

export const auras: ContentSource["items"] = {
  epic_aura: {
    name: { en: "Epic Aura", fa: "هالهٔ حماسی" },
    description: { en: "Your hunts pulse in purple.", fa: "شکارهایتان با نور بنفش می‌تپند." },
    slot: "aura",
    rarity: "epic",
    price: { coins: 5000 },
    look: { icon: "aura", colors: ["#c08cff", "#7c3aed"], effects: ["pulse"] },
  },
  mythic_aura: {
    name: { en: "Mythic Aura", fa: "هالهٔ اساطیری" },
    description: {
      en: "Pink waves roll round your hunts.",
      fa: "موج‌های صورتی دور شکارهایتان می‌غلتند.",
    },
    slot: "aura",
    rarity: "mythic",
    price: { coins: 10_000 },
    look: { icon: "psychic-waves", colors: ["#ff8fd0", "#e8308f"], effects: ["waves"] },
  },
  legendary_aura: {
    name: { en: "Legendary Aura", fa: "هالهٔ افسانه‌ای" },
    description: { en: "Your hunts burn in gold.", fa: "شکارهایتان در شعله‌های زرین می‌سوزند." },
    slot: "aura",
    rarity: "legendary",
    price: { cash: 500 },
    look: { icon: "flame", colors: ["#ffd75e", "#f59e0b"], effects: ["flames"] },
  },
  fabled_aura: {
    name: { en: "Fabled Aura", fa: "هالهٔ حکایتی" },
    description: { en: "Your hunts burn in crimson.", fa: "شکارهایتان در شعله‌های سرخ می‌سوزند." },
    slot: "aura",
    rarity: "fabled",
    price: { cash: 500 },
    look: { icon: "fire-silhouette", colors: ["#ff4d67", "#b80f2e"], effects: ["flames"] },
  },
  gods_aura: {
    name: { en: "God’s Aura", fa: "هالهٔ خدایان" },
    description: {
      en: "A furnace, the fiercest of the flames.",
      fa: "کوره‌ای با سرکش‌ترین شعله‌ها.",
    },
    slot: "aura",
    rarity: "fabled",
    price: { cash: 700 },
    look: { icon: "burning-eye", colors: ["#ffb03a", "#ff3d0d"], effects: ["flames", "furnace"] },
  },
  boundless_aura: {
    name: { en: "Boundless Aura", fa: "هالهٔ بی‌کران" },
    description: { en: "Stars on every colour.", fa: "ستاره‌ها بر همهٔ رنگ‌ها." },
    slot: "aura",
    rarity: "boundless",
    price: { cash: 1000 },
    look: {
      icon: "galaxy",
      colors: ["#5ff5f5", "#b98aff", "#2a1a6e"],
      effects: ["prism", "stars"],
    },
  },
};
