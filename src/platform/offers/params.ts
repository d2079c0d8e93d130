// The arguments with which staff state an offer's or a giveaway's terms in chat.
import { ArgumentError, param, type Chat, type Content, type Option } from "guildhall/sdk";
import type { Param } from "guildhall/sdk";
import { isAmbiguous } from "../../chat/index.ts";
import { inEveryLocale, matchKey, plainText, type Requirement } from "../../engine/index.ts";
import { parseAmount } from "../../i18n/index.ts";
import { usualCurrency } from "./wagered.ts";

/** Optional. In a typed command it comes after a `|`, since it could pass for its neighbours. */
export const extra = <T>(inner: Param<T>): Param<T | undefined> => ({
  ...param.optional(inner),
  phrase: true,
  isName: false,
});

const UNITS: [words: RegExp, unit: string, times: number][] = [
  [/^(m|mins?|minutes?|دقیقه)$/, "m", 1],
  [/^(h|hrs?|hours?|ساعت)$/, "h", 1],
  [/^(d|days?|روز)$/, "d", 1],
  [/^(w|weeks?|هفته)$/, "d", 7],
  [/^(months?|ماه)$/, "d", 30],
];

const NAMED = new Map(
  Object.entries({
    ...{ hourly: "1h", daily: "1d", weekly: "7d", monthly: "30d" },
    ...{ روزانه: "1d", هفتگی: "7d", ماهانه: "30d" },
  }),
);

function parseDuration(text: string): string | undefined {
  const typed = plainText(text).toLowerCase();
  // A unit alone is one of it, as in "every: week".
  const [, count = "1", word = ""] =
    /^(?:([1-9]\d{0,3}) ?|(?:an?|one|یک) )?(\p{L}+)$/u.exec(typed) ?? [];
  const [, unit, times = 1] = UNITS.find(([words]) => words.test(word)) ?? [];
  return NAMED.get(typed) ?? (unit && `${Number(count) * times}${unit}`);
}

/** Such as `90m`, `12 hours`, `2w` or `weekly`. It gives a length of time as content writes one. */
export const duration = (): Param<string> => ({
  read(_chat, text) {
    const parsed = parseDuration(text);
    if (!parsed) throw new ArgumentError("invalid_duration", text);
    return parsed;
  },
  suggest(_chat, text) {
    const typed = [text, `${text}h`, `${text}d`].flatMap((each) => parseDuration(each) ?? []);
    const values = text && typed.length > 0 ? typed : ["1h", "1d", "7d", "30d"];
    return Promise.resolve(values.map((value) => ({ value, label: value })));
  },
});

const partsOf = ({ content, t }: Chat): Option[] => [
  ...content.currencies.values(),
  ...[...content.items.values()].filter(
    ({ id, retired }) => !retired && !content.currencies.has(id),
  ),
  { id: "xp", name: inEveryLocale(() => t.say("bundle.xp")) },
];
const part = param.choice(partsOf);

interface Part {
  id: string;
  label: string;
  amount: number;
}

/** An "and" counts only before an amount, since a name may hold one. */
const BETWEEN_PARTS = /\+|[,،]\s|\s(?:and|و)\s(?=\p{Nd})/u;

/** A name such as "Sword +1" is not cut in two. */
function piecesOf(chat: Chat, text: string): string[] {
  const names = partsOf(chat).flatMap(({ name }) => Object.values(name));
  const isWhole = names.some(
    (name) => BETWEEN_PARTS.test(name) && matchKey(text).includes(matchKey(name)),
  );
  return isWhole ? [text] : text.split(BETWEEN_PARTS).map((piece) => piece.trim());
}

/** A name with no amount counts once, and an amount with no name is of the usual currency. */
function readingsOf({ content }: Chat, text: string): [name: string, amount: number][] {
  const words = text.split(" ");
  // An amount may take two words, as in "۲۰ هزار".
  for (const length of [2, 1]) {
    const amount = parseAmount(words.slice(0, length).join(" "));
    if (typeof amount !== "number") continue;
    const name = words.slice(length).join(" ");
    if (name === "") return [[usualCurrency(content), amount]];
    // The number may begin a name, unless quotes say where that begins.
    return name.startsWith('"')
      ? [[name, amount]]
      : [
          [name, amount],
          [text, 1],
        ];
  }
  return [[text, 1]];
}

/** The one thing that a piece can mean. Otherwise it asks, and each answer keeps the other pieces. */
async function readPiece(chat: Chat, pieces: string[], at: number): Promise<Part> {
  const text = pieces[at] ?? "";
  const [fitting, near]: [Part[], Part[]] = [[], []];
  for (const [name, amount] of readingsOf(chat, text)) {
    try {
      const found = await part.read(chat, name);
      fitting.push({ id: found.id, label: found.name[chat.t.locale], amount });
    } catch (error) {
      if (!(error instanceof ArgumentError)) throw error;
      const parts = error.choices.map(({ value: id, label }) => ({ id, label, amount }));
      if (isAmbiguous(error)) fitting.push(...parts);
      else if (near.length === 0) near.push(...parts);
    }
  }
  if (fitting.length === 1) return fitting[0] as Part;
  const choices = (fitting.length > 0 ? fitting : near).map(({ id, label, amount }) => ({
    value: pieces.with(at, `${amount} "${id}"`).join(" + "),
    label: `${chat.t.number(amount)} × ${label}`,
  }));
  throw new ArgumentError(
    fitting.length > 0 ? "invalid_ambiguous" : "unknown_choice",
    text,
    choices,
  );
}

/** Such as `500 + 2 golden key`. */
export const bundle = (): Param<Record<string, number>> => ({
  phrase: true,
  async read(chat, text) {
    const parts: Record<string, number> = {};
    const pieces = piecesOf(chat, text);
    for (const at of pieces.keys()) {
      const { id, amount } = await readPiece(chat, pieces, at);
      parts[id] = (parts[id] ?? 0) + amount;
    }
    return parts;
  },
});

export const role = (): Param<string> => ({
  kind: "role",
  read(_chat, text) {
    const id = /^(?:<@&)?(\d{17,20})>?$/.exec(plainText(text))?.[1];
    if (!id) throw new ArgumentError("invalid_mention", text);
    return id;
  },
});

/** With 0, an account of any age will do. */
const age = (): Param<string> => ({
  ...duration(),
  read: (chat, text) => (/^0\p{L}?$/u.test(plainText(text)) ? "" : duration().read(chat, text)),
});

export const requirementParams = {
  needsRole: extra(role()),
  needsLevel: extra(param.wholeNumber()),
  needsItem: extra(param.choice(({ content }) => content.items.values())),
  accountAge: extra(age()),
};

/** Members know their activity level as their level, in a realm that has one. */
const levelStatOf = ({ stats }: Content): string =>
  stats.has("activity_level") ? "activity_level" : "level";

/** Each that is given takes the place of its like among the `others`. A level of 0 asks for none. */
export function requirementsOf(
  content: Content,
  given: { needsRole?: string; needsLevel?: number; needsItem?: Option; accountAge?: string },
  others: readonly Requirement[] = [],
): Requirement[] {
  const { needsRole: role, needsLevel: goal, needsItem, accountAge } = given;
  const stat = levelStatOf(content);
  const isReplaced = (old: Requirement): boolean =>
    Boolean(role && old.role) ||
    Boolean(needsItem && old.owns) ||
    Boolean(accountAge !== undefined && old.accountAge) ||
    (goal !== undefined && old.stat === stat);
  return [
    ...others.filter((old) => !isReplaced(old)),
    ...(role ? [{ role }] : []),
    ...(goal ? [{ stat, goal }] : []),
    ...(needsItem ? [{ owns: needsItem.id }] : []),
    ...(accountAge ? [{ accountAge }] : []),
  ];
}

/** Setting something up explains itself, so the staff log's reason may be left out. */
export const reasonOr = ({ t }: Chat, reason?: string): string =>
  reason ?? t.say("offers.from_chat");
