/** Each seat reads a phrase in its own language. None of them says anything about a hand. */
export const PHRASES = [
  "hello",
  "good_luck",
  "well_played",
  "thanks",
  "sorry",
  "so_close",
  "your_turn",
  "good_game",
] as const;
export type Phrase = (typeof PHRASES)[number];
