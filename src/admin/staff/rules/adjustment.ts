export const MODES = ["give", "take", "set"] as const;
export type Mode = (typeof MODES)[number];

/** What an adjustment adds to a balance. It is negative when it takes. */
export function changeOf(mode: Mode, amount: number, held: number): number {
  if (mode === "set") return amount - held;
  return mode === "give" ? amount : -amount;
}
