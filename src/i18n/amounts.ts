import { plainText } from "../common/text.ts";

/** A positive whole number, or a share of what the player holds. */
export type Amount = number | "half" | "all";

const WORDS = new Map<string, Amount>([
  ["all", "all"],
  ["allin", "all"],
  ["all-in", "all"],
  ["همه", "all"],
  ["half", "half"],
  ["نصف", "half"],
]);

const ZEROS: Record<string, number> = { "": 0, k: 3, m: 6, b: 9 };
const PERSIAN_SUFFIXES = { هزار: "k", میلیون: "m", میلیارد: "b" };

/**
 * Reads `500`, `1,000`, `2.5k`, `۲۰ هزار`, `half` or `all`, with any keyboard's digits. Nothing is dropped or
 * rounded to make an amount, and `1.000` or `1,5k`, which people mean in two ways, is not one.
 */
export function parseAmount(text: string): Amount | undefined {
  // Superscripts and fractions would otherwise fold into plain digits.
  if (/\p{No}/u.test(text)) return undefined;
  const typed = plainText(text)
    .replace(/[٬،]/g, ",")
    .replaceAll("٫", ".")
    .replace(
      / ?(هزار|میلیون|میلیارد)$/,
      (_all, word: keyof typeof PERSIAN_SUFFIXES) => PERSIAN_SUFFIXES[word],
    );
  const word = WORDS.get(typed);
  if (word) return word;

  const match = /^(\d+|[1-9]\d{0,2}(?:[,_]\d{3})+)(?:(?:\.(\d+))?([kmb]))?$/.exec(typed);
  if (!match) return undefined;
  const [, whole = "", fraction = "", suffix = ""] = match;
  const zeros = ZEROS[suffix] ?? 0;
  if (/[1-9]/.test(fraction.slice(zeros))) return undefined;
  const value = Number(whole.replace(/[,_]/g, "") + fraction.slice(0, zeros).padEnd(zeros, "0"));
  return Number.isSafeInteger(value) && value > 0 ? value : undefined;
}

export function resolveAmount(amount: Amount, held: number): number {
  if (amount === "all") return held;
  return amount === "half" ? Math.floor(held / 2) : amount;
}
