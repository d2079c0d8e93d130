// What one cell means. Ids and amounts are judged by their digits, and never rounded.
import { BALANCE_LIMIT, Refusal, schemas, texts } from "guildhall/sdk";

/** A number in a program's notation, where a point is always the decimal mark. */
export class Literal {
  readonly text: string;
  /** Whether it is known to have been held as a float. */
  readonly isFloat: boolean;

  constructor(text: string, isFloat = false) {
    this.text = text;
    this.isFloat = isFloat;
  }
}

export type Cell = string | Literal | undefined;
export type Mark = "." | ",";

/** Each has the message `import.bad.<fault>`. */
export type Fault =
  | "no_id"
  | "ruined_id"
  | "not_an_id"
  | "duplicate"
  | "no_balance"
  | "not_a_number"
  | "ruined_balance"
  | "not_finite"
  | "fractional"
  | "negative"
  | "too_large"
  | "no_xp"
  | "bad_xp"
  | "bad_level"
  | "extra_cells"
  | "malformed";

export const textIn = (cell: Cell): string => (cell instanceof Literal ? cell.text : (cell ?? ""));

/** A piece of the file that is safe to print. */
export const excerpt = (text: string): string =>
  text
    .trim()
    .slice(0, 40)
    .replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, " ");

/** Without the dress that keeps a spreadsheet from touching it: `'1`, `="1"`. */
const bare = (text: string): string =>
  // Superscripts and fractions would otherwise fold into plain digits.
  texts
    .fold(text.replace(/\p{No}/gu, "?"))
    .replace(/^=?"(.*)"$|^'(.*?)'?$/, "$1$2")
    .replace(/[٬،]/g, ",")
    .replace(/[−–]/g, "-")
    .trim();

const SNOWFLAKE = /^[1-9]\d{16,19}$/;
const BLANK = /^(|null|none|n\/a|-)$/;

export function readId(cell: Cell): bigint | Fault {
  if (cell instanceof Literal && cell.isFloat) return "ruined_id";
  let text = textIn(cell);
  if (!SNOWFLAKE.test(text)) {
    text = bare(text).replace(/^discord:|^<@!?(\d+)>$/, "$1");
    if (/^\d{1,3}([,. '’]\d{3})+$/.test(text)) text = text.replace(/\D/g, "");
    if (BLANK.test(text)) return "no_id";
    if (/^\d+([.,]\d+)?e\+?\d+$|^[\d,. ]{17,}[.,]\d+$/.test(text)) return "ruined_id";
    if (!SNOWFLAKE.test(text)) return "not_an_id";
  }
  const id = BigInt(text);
  return id < 2n ** 64n ? id : "not_an_id";
}

/** Undefined for a name that Guildhall can't show. Its row is still good for the money. */
export function readName(cell: Cell): string | undefined {
  if (cell instanceof Literal && cell.text === "null") return "";
  const text = textIn(cell)
    .trim()
    .replace(/^'(?=[=+\-@'])|\0+$/g, "");
  if (/^[ -~]{0,32}$/.test(text)) return text;
  return text.includes("\ufffd")
    ? undefined
    : schemas.Name.safeParse(text.replace(/\s+/g, " ")).data;
}

/** The most XP and the highest level that a row may have. */
const [MOST_XP, TOP_LEVEL] = [10 ** 12, 1000];

/** What an amount, or its fault, is as XP. */
export const asXp = (amount: number | Fault): number | Fault =>
  amount === "no_balance" ? "no_xp" : Number(amount) <= MOST_XP ? amount : "bad_xp";

/** Undefined for an empty cell. */
export function readLevel(cell: Cell): number | Fault | undefined {
  const text = bare(textIn(cell));
  if (BLANK.test(text)) return undefined;
  const level = Number(/^(?:(?:level|lvl?)\.? ?)?(\d{1,4})(?:[.,]00?)?$/.exec(text)?.[1]);
  return level <= TOP_LEVEL ? level : "bad_level";
}

function wholeOf(digits: string, fraction = "", exponent = 0): bigint | Fault {
  const all = digits + fraction;
  if (!/[1-9]/.test(all)) return 0n;
  const point = digits.length + exponent;
  if (point > 400) return "too_large";
  if (point <= 0 || /[1-9]/.test(all.slice(point))) return "fractional";
  return BigInt(all.slice(0, point).padEnd(point, "0"));
}

const SCIENTIFIC = /^(\d+)(?:[.,](\d*))?(?:e([+-]?\d+))?$/;
/** Groups of three, or of two before the last as in India. */
const GROUPED = /^([1-9]\d{0,2}([,. '’_])(?:\d{2,3}\2)*\d{3})(?:(?!\2)([.,٫])(\d+))?$/;
const PLAIN = /^(\d+)(?:([.,٫])(\d*))?$/;
const SYMBOL = String.raw`[\p{Sc}\p{Extended_Pictographic}]\ufe0f?`;
/** Only around the figure: dropping the one in `5 $300` would make 5,300 of two amounts. */
const SYMBOLS = new RegExp(String.raw`(?<=^\D{0,9})${SYMBOL}|${SYMBOL}(?=\D{0,9}$)`, "gu");

/** Reads the balances of one file, whose cells together show what `1.250` means in it. */
export class AmountReader {
  readonly #told: Mark | undefined;
  readonly #decimal = new Set<string>();
  readonly #grouping = new Set([","]);
  /** For each mark, the first cell in which it was taken for a thousands separator on trust. */
  readonly #doubts = new Map<string, { line: number; value: string }>();

  constructor(decimalMark?: Mark) {
    this.#told = decimalMark;
  }

  /** Semicolons between cells come from a country that writes a thousand as 1.000. */
  expectPoints(): void {
    this.#grouping.add(".");
  }

  /** The sum of some cells, of which one may be negative if another covers it. */
  read(cells: readonly Cell[], line: number): number | Fault {
    let sum = 0n;
    for (const cell of cells) {
      const part = this.#signed(cell, line);
      if (typeof part === "string") return part;
      sum += part;
    }
    return sum < 0 ? "negative" : sum > BALANCE_LIMIT ? "too_large" : Number(sum);
  }

  /** Refuses the file if a cell could mean two amounts and the others do not settle which. */
  confirm(): void {
    for (const [mark, doubt] of this.#doubts) {
      // No file groups its thousands by both marks.
      if (this.#doubts.size > 1 || this.#decimal.has(mark) || !this.#grouping.has(mark)) {
        throw new Refusal("invalid_import_mark", doubt);
      }
    }
  }

  #signed(cell: Cell, line: number): bigint | Fault {
    if (/^\d{1,30}$/.test(textIn(cell))) return BigInt(textIn(cell));
    const text = bare(textIn(cell)).replace(SYMBOLS, "").trim();
    if (BLANK.test(text)) return "no_balance";
    if (/^[+-]?(inf|infinity|∞|nan)$/.test(text)) return "not_finite";
    const digits = text.replace(/^\((.*)\)$|^[+-]|-$/, "$1").trim();
    const size = this.#size(digits, cell instanceof Literal, line);
    return typeof size === "bigint" && /^[(-]|-$/.test(text) ? -size : size;
  }

  #size(text: string, isLiteral: boolean, line: number): bigint | Fault {
    if (isLiteral || text.includes("e")) {
      const [, digits, fraction = "", exponent = "0"] = SCIENTIFIC.exec(text) ?? [];
      if (digits === undefined) return "not_a_number";
      // A spreadsheet shows 1234567890123 as 1.23E+12, and saves what it shows.
      if (!isLiteral && Number(exponent) > fraction.length) return "ruined_balance";
      return wholeOf(digits, fraction, Number(exponent));
    }

    const [, groups, separator = "", mark, fraction] = GROUPED.exec(text) ?? [];
    if (groups !== undefined && separator !== this.#told) {
      const couldBeDecimal = !mark && PLAIN.test(text);
      if (mark) this.#decimal.add(mark);
      if (!couldBeDecimal) this.#grouping.add(separator);
      else if (!this.#told && !this.#doubts.has(separator)) {
        this.#doubts.set(separator, { line, value: text });
      }
      return wholeOf(groups.replace(/\D/g, ""), fraction);
    }

    const [, digits, point, decimals] = PLAIN.exec(text) ?? [];
    if (digits === undefined) return "not_a_number";
    if (point) this.#decimal.add(point);
    return wholeOf(digits, decimals);
  }
}
