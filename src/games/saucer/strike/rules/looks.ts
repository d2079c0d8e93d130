import type { Action, BossId, MoveId, Role } from "./terms.ts";

interface Look {
  icon: string;
  color: string;
  emoji: string;
}

/** `signature` is the move that a boss is known for. */
export const BOSS_LOOKS: Record<BossId, Look & { signature: MoveId }> = {
  golem: { icon: "rock-golem", color: "#e0a56b", emoji: "🍪", signature: "rolling_pin" },
  wyrm: { icon: "sea-dragon", color: "#ffb23e", emoji: "🐉", signature: "boil_over" },
  queen: { icon: "mirror-mirror", color: "#ff8fd0", emoji: "🧁", signature: "mirror_glaze" },
  kraken: { icon: "giant-squid", color: "#6fdcc8", emoji: "🐙", signature: "rise" },
  lich: { icon: "grim-reaper", color: "#b98aff", emoji: "💀", signature: "last_bite" },
  king: { icon: "crowned-skull", color: "#ff7a52", emoji: "🔥", signature: "broil" },
};

export const ROLE_LOOKS: Record<Role, Look> = {
  dps: { icon: "crossed-swords", color: "#ff8a7a", emoji: "⚔️" },
  tank: { icon: "checked-shield", color: "#7db8ff", emoji: "🛡️" },
  healer: { icon: "caduceus", color: "#5fd483", emoji: "💚" },
};

export const ACTION_LOOKS: Record<Action, Look> = {
  strike: { ...ROLE_LOOKS.dps, icon: "broadsword" },
  defend: { ...ROLE_LOOKS.tank, icon: "shield" },
  heal: { ...ROLE_LOOKS.healer, icon: "health-potion" },
  revive: { icon: "angel-wings", color: "#d9c2ff", emoji: "✨" },
  limit: { icon: "comet-spark", color: "#ffd35e", emoji: "💥" },
};
