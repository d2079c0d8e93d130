import type { Reworder } from "../../../engine/index.ts";

/**
 * The fields in which notices and replies carry a name or someone's own words. Only these change,
 * or a player called "settled" could, by leaving, garble everyone's stored replies.
 */
const WORDED = new Set(["name", "player", "title", "note", "username"]);

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Puts `blank` for a player's texts, and for any name or note that stands beside their id. */
export function reworderOf(player: string, texts: readonly string[], blank: string): Reworder {
  function clean(key: string, value: unknown): unknown {
    if (typeof value === "string") return WORDED.has(key) && texts.includes(value) ? blank : value;
    if (!isFields(value)) return value;
    // This finds a name that they went by earlier.
    const isTheirs = value.id === player || value.player === player;
    return {
      ...value,
      ...(isTheirs && typeof value.name === "string" && { name: blank }),
      ...(isTheirs && typeof value.image === "string" && { image: null }),
      ...(value.from === player && typeof value.player === "string" && { player: blank }),
      ...(value.from === player && { note: undefined }),
    };
  }
  return {
    needles: [player, ...texts].map((text) => JSON.stringify(text)),
    reword: (json) => JSON.stringify(JSON.parse(json), clean),
  };
}

/** Blanks each of the texts wherever it stands as whole words in a sentence, in any case. */
export function blankOut(sentence: string, texts: readonly string[]): string {
  const escaped = texts.map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const words = new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join("|")})(?![\\p{L}\\p{N}])`, "giu");
  return sentence.replace(words, "…");
}
