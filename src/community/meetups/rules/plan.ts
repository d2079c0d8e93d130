import { ok, refuse, texts, type Result } from "guildhall/rules";

export const TITLE_LIMIT = 100;
const OPTION_LIMIT = 10;
const LABEL_LIMIT = 40;
/** A Discord message holds this many different reactions, and none is ever taken off. */
const EMOJI_LIMIT = 20;

const KEYCAPS = [..."123456789"].map((digit) => `${digit}\ufe0f\u20e3`);
const SPARE_EMOJI = [...KEYCAPS, ..."🔟🔴🟠🟡🟢🔵🟣🟤🔶🔷🔺"];
/** Built on first use, since that would add a twentieth of a second to every start. */
let leadingEmoji: RegExp | undefined;

export interface Option {
  /** Its place among all that the plan has ever had, so an old button never picks a new option. */
  id: number;
  emoji: string;
  label: string;
  players: string[];
}

export interface Ballot {
  options: Option[];
  /** The emoji of every option so far, dropped ones too. */
  used: string[];
}

export const peopleOf = ({ options }: Pick<Ballot, "options">): string[] => [
  ...new Set(options.flatMap(({ players }) => players)),
];

const DECLINING_EMOJI = /^[❌❎✖🚫⛔👎🙅]/u;
const DECLINING_WORDS =
  /^(i(['’]m| am)? )?((no|nope|out|absent|busy|declined?|unavailable|can(['’]?t|not)|نه|خیر|غایب|نیستم)$|(can(['’]?t|not)|won['’]?t|not) (be there|com|go|make|attend|join|avail|this time)|نمی[\u200c ]?(آ|ا|تو|رس))/iu;

/** Authors write their own options, so one such as "Can't come" is known by its words or emoji. */
export const isDeclining = ({ emoji, label }: Pick<Option, "emoji" | "label">): boolean =>
  DECLINING_EMOJI.test(emoji) || DECLINING_WORDS.test(label);

/** Those who picked something other than a way to decline. */
export const comingTo = ({ options }: Pick<Ballot, "options">): string[] =>
  peopleOf({ options: options.filter((option) => !isDeclining(option)) });

/** Options are typed with commas between them. */
export const splitOptions = (text: string): string[] =>
  text
    .split(/[,،]/)
    .map((each) => each.trim())
    .filter(Boolean);

export const spellOptions = (options: readonly Pick<Option, "emoji" | "label">[]): string =>
  options.map(({ emoji, label }) => `${emoji} ${label}`).join(", ");

function readOption(text: string): { emoji: string | undefined; label: string } {
  const emoji = (leadingEmoji ??= new RegExp("^\\p{RGI_Emoji}", "v")).exec(text)?.[0];
  return { emoji, label: text.slice(emoji?.length).trim() || text };
}

/** Those who picked an option that an edit has renamed or removed. */
export function affectedBy(before: Ballot, after: Ballot): string[] {
  const isChanged = ({ id, label }: Option): boolean =>
    !after.options.some((option) => option.id === id && texts.isSame(option.label, label));
  return peopleOf({ options: before.options.filter(isChanged) });
}

/**
 * Replaces the options. One that keeps its label, or is only spelt anew, keeps its answers and its
 * emoji. A new one gets an emoji that the plan has never used, since the old reactions to a used
 * one are still there.
 */
export function setOptions(
  ballot: Ballot,
  typed: readonly string[],
  isRespelling: (old: string, label: string) => boolean,
): Result<Ballot> {
  if (typed.length === 0 || typed.length > OPTION_LIMIT) {
    return refuse("invalid_option_count", { limit: OPTION_LIMIT });
  }
  const wanted = typed.map(readOption);
  const used = [...ballot.used];
  const options: Option[] = [];
  for (const { emoji: asked, label } of wanted) {
    const isSame = (other: Option): boolean => texts.isSame(other.label, label);
    if ([...label].length > LABEL_LIMIT)
      return refuse("invalid_option_long", { limit: LABEL_LIMIT });
    if (options.some(isSame)) return refuse("invalid_option_twice", { text: label });
    const isLeftOver = (old: Option): boolean =>
      !options.some(({ id }) => id === old.id) &&
      !wanted.some((each) => texts.isSame(each.label, old.label));
    const alike = ballot.options.filter((old) => isLeftOver(old) && isRespelling(old.label, label));
    const kept =
      ballot.options.find(isSame) ?? alike.find(({ emoji }) => emoji === asked) ?? alike[0];
    if (kept) {
      options.push({ ...kept, label });
      continue;
    }
    const isFree = (each: string): boolean => !used.includes(each);
    const isSpare = (each: string): boolean => !wanted.some(({ emoji }) => emoji === each);
    const emoji = asked && isFree(asked) ? asked : SPARE_EMOJI.filter(isSpare).find(isFree);
    if (!emoji || used.length === EMOJI_LIMIT)
      return refuse("options_spent", { limit: EMOJI_LIMIT });
    options.push({ id: used.push(emoji), emoji, label, players: [] });
  }
  return ok({ options, used });
}

/** A player may pick several options. Picking one twice is picking it once. */
export function choose(
  options: Option[],
  { option, player, chosen }: { option: number; player: string; chosen: boolean },
  limit: number,
): Result<Option[]> {
  const picked = options.find(({ id }) => id === option);
  if (!picked) return refuse("unknown_option");
  if (picked.players.includes(player) === chosen) return ok(options);
  const people = peopleOf({ options });
  if (!people.includes(player) && people.length >= limit) return refuse("plan_full", { limit });
  const players = chosen ? [...picked.players, player] : picked.players.filter((p) => p !== player);
  return ok(options.map((each) => (each === picked ? { ...each, players } : each)));
}

/** A plan at short notice is recalled halfway there, when some have had time to answer. */
export const reminderOf = (at: number, now: number, lead: number): number =>
  at - Math.min(lead, Math.floor((at - now) / 2));
