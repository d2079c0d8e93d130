// A setting's value as a person types it, and back. The server and the console share this.
import { texts } from "guildhall/rules";
import { plainText } from "../../../common/text.ts";

export type Value = string | number | boolean | null;

export const TYPES = ["boolean", "integer", "number", "choice", "text"] as const;
export const UNITS = ["ms", "seconds", "minutes", "hours", "days", "percent", "chance"] as const;
export type Unit = (typeof UNITS)[number];

/** What a setting takes. */
export interface Kind {
  type: (typeof TYPES)[number];
  unit: Unit | null;
  least: number | null;
  most: number | null;
  choices: readonly string[];
  /** It may have no value. */
  optional: boolean;
}

const MS: Partial<Record<Unit, number>> = {
  ms: 1,
  seconds: 1000,
  minutes: 60_000,
  hours: 3_600_000,
  days: 86_400_000,
};

/** How many milliseconds one of a unit lasts, if it is one of time. */
export const lengthOf = (unit: Unit | null): number | undefined => (unit ? MS[unit] : undefined);

/** Longest first. The first of the words is the one that is written. */
const SPANS = [
  { name: "day", ms: 86_400_000, words: ["d", "days", "روز"] },
  { name: "hour", ms: 3_600_000, words: ["h", "hr", "hrs", "hours", "ساعت"] },
  { name: "minute", ms: 60_000, words: ["m", "min", "mins", "minutes", "دقیقه"] },
  { name: "second", ms: 1000, words: ["s", "sec", "secs", "seconds", "ثانیه"] },
  { name: "millisecond", ms: 1, words: ["ms", "milliseconds", "میلیثانیه"] },
];
const WEEK = { name: "week", ms: 604_800_000, words: ["w", "weeks", "هفته"] };

/** A length of time in whole days, hours and so on, with nothing rounded away. */
function splitSpan(ms: number): { count: number; name: string; words: string[] }[] {
  let rest = Math.round(ms);
  return SPANS.flatMap((span) => {
    const count = Math.floor(rest / span.ms);
    rest -= count * span.ms;
    return count > 0 ? { ...span, count } : [];
  });
}

const ON = ["on", "true", "yes", "open", "1", "روشن", "بله"];
const OFF = ["off", "false", "no", "none", "closed", "خاموش", "خیر", "هیچ"];
const ZEROS: Record<string, number> = { "": 0, k: 3, m: 6, b: 9 };

/** Shifts the decimal point in the text, since multiplying would turn 0.07 into 7.000000000000001. */
function readNumber(text: string, zeros = 0): number | undefined {
  if (!/^-?(\d+|[1-9]\d{0,2}([,_]\d{3})+|(?=\.))(\.\d+)?$/.test(text)) return undefined;
  return Number(`${text.replace(/[,_]/g, "")}e${zeros}`);
}

/** `1.000` is a thousand to some and one to others, so where it could be either it is neither. */
const isAmbiguous = (text: string): boolean => /^[1-9]\d{0,2}\.000$/.test(text);

function readSpan(text: string, unitMs: number): number | undefined {
  const parts = [...text.matchAll(/([\d.,_]+) ?(\p{L}+)(?:,? (?:and |و )?)?/gu)];
  if (parts.length === 0 || parts.map(([whole]) => whole).join("") !== text) return undefined;
  let total = 0;
  for (const [, digits = "", word = ""] of parts) {
    const count = isAmbiguous(digits) ? undefined : readNumber(digits);
    const span = [WEEK, ...SPANS].find(({ name, words }) => [name, ...words].includes(word));
    if (count === undefined || !span) return undefined;
    total += Math.round(count * span.ms);
  }
  return total / unitMs;
}

function readFigure({ type, unit }: Kind, text: string): number | undefined {
  if (isAmbiguous(text) || (type === "integer" && /^\d+\.\d{3}$/.test(text))) return undefined;
  const unitMs = lengthOf(unit);
  if (unitMs) return readNumber(text) ?? readSpan(text, unitMs);
  const [, digits = "", suffix = ""] = /^(.*?) ?([kmb%]?)$/.exec(text) ?? [];
  if (suffix !== "%") return readNumber(digits, ZEROS[suffix]);
  if (unit === "percent") return readNumber(digits);
  return unit === "chance" ? readNumber(digits, -2) : undefined;
}

function readText(kind: Kind, raw: string): Value | undefined {
  // Superscripts and fractions would otherwise fold into plain digits.
  if (/\p{No}/u.test(raw)) return undefined;
  const text = plainText(raw).replace(/[٬،]/g, ",").replaceAll("٫", ".").replaceAll("٪", "%");
  const isOff = OFF.includes(text);
  if (kind.type === "boolean")
    return ON.includes(text) || (isOff || text === "0" ? false : undefined);
  if (kind.type === "choice") {
    return kind.choices.find((choice) => texts.isSame(choice, text)) ?? (isOff ? null : undefined);
  }
  if (isOff) return kind.optional ? null : 0;
  return readFigure(kind, text);
}

/** The value that was meant, or undefined when it is not one of this type. Bounds come later. */
export function readValue(kind: Kind, given: Value): Value | undefined {
  const { type, optional } = kind;
  const value = typeof given === "string" && type !== "text" ? readText(kind, given) : given;
  if (value === null) return optional ? null : undefined;
  const fits = {
    boolean: typeof value === "boolean",
    integer: Number.isSafeInteger(value),
    number: Number.isFinite(value),
    choice: typeof value === "string",
    text: typeof value === "string",
  };
  return fits[type] ? value : undefined;
}

export const isWithin = ({ least, most }: Kind, value: Value): boolean =>
  typeof value !== "number" || (value >= (least ?? value) && value <= (most ?? value));

/** A short form that `readValue` reads back as the same value, such as `1h 30m`. */
export function writeValue({ unit }: Pick<Kind, "unit">, value: Value): string {
  if (typeof value === "string") return value;
  if (typeof value !== "number") return value ? "on" : "off";
  const digits = (figure: number): string =>
    figure.toLocaleString("en", { maximumFractionDigits: 12 });
  const unitMs = lengthOf(unit);
  if (unitMs && value > 0) {
    const parts = splitSpan(value * unitMs).map(({ count, words }) => `${count}${words[0]}`);
    return parts.join(" ") || digits(value);
  }
  if (unit === "chance") return `${digits(value * 100)}%`;
  return unit === "percent" ? `${digits(value)}%` : digits(value);
}

/** A figure in words, such as `1 hour 30 minutes`, which `readValue` reads back. */
export function sayFigure({ unit }: Pick<Kind, "unit">, value: number, locale: string): string {
  const unitMs = lengthOf(unit);
  if (unitMs && value > 0) {
    const parts = splitSpan(value * unitMs).map(({ count, name }) =>
      count.toLocaleString(locale, { style: "unit", unit: name, unitDisplay: "long" }),
    );
    return parts.join(locale === "fa" ? " و " : " ");
  }
  const isShare = unit === "percent" || unit === "chance";
  return (unit === "percent" ? value / 100 : value).toLocaleString(locale, {
    style: isShare ? "percent" : "decimal",
    maximumFractionDigits: 10,
  });
}
