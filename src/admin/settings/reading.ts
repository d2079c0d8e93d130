// From what staff typed to a setting and its value, or to a refusal that says what would do.
import { Refusal, schemas, texts, type Content } from "guildhall/sdk";
import { closest } from "fastest-levenshtein";
import { isServerEmoji } from "../../chat/index.ts";
import { findZone, plainText, suggestZones } from "../../engine/index.ts";
import { catalogOf, isFileOnly, type Setting } from "./catalog.ts";
import { isWithin, lengthOf, readValue, writeValue, type Value } from "./rules/values.ts";

const TEXT_LIMIT = 64;
const LANGUAGES = new Map([
  ["english", "en"],
  ["انگلیسی", "en"],
  ["persian", "fa"],
  ["farsi", "fa"],
  ["فارسی", "fa"],
]);

export function findSetting(content: Content, typed: string): Setting {
  const catalog = catalogOf(content);
  const wanted = plainText(typed).replace(/^settings\./, "");
  const alike = catalog.filter(({ key }) => texts.isSame(key, wanted));
  const found = alike.length === 1 ? alike[0] : alike.find(({ key }) => plainText(key) === wanted);
  if (found) return found;
  if (isFileOnly(content, wanted)) throw new Refusal("file_only_setting", { key: typed });
  const keys = catalog.map(({ key }) => key);
  const nearest = keys.find((key) => key.toLowerCase().startsWith(wanted)) ?? closest(wanted, keys);
  throw new Refusal("unknown_setting", { key: typed, nearest });
}

const isEmoji = (text: string): boolean =>
  [...new Intl.Segmenter().segment(text)].length === 1 &&
  /[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]/u.test(text);

function checkText({ key }: Setting, given: string): string {
  const refusal = (wanted: string, choices: string[] = []): Refusal =>
    new Refusal("invalid_setting", { key, wanted, choices: choices.join(", "), limit: TEXT_LIMIT });
  const text = schemas.line(TEXT_LIMIT).safeParse(given).data;
  if (key.endsWith(".emoji") && !isEmoji(text ?? "") && !isServerEmoji(text ?? ""))
    throw refusal("emoji");
  if (text === undefined || plainText(text) === "") throw refusal("text");
  if (key !== "realm.timeZone") return text;

  const zone = findZone(text);
  if (zone !== undefined) return zone;
  const near = suggestZones(text);
  throw refusal("zone", near.length > 0 ? near : ["Asia/Tehran", "UTC"]);
}

export function checkValue(setting: Setting, given: Value): Value {
  const { key, type, unit, least, most, choices } = setting;
  const language =
    key === "realm.locale" ? LANGUAGES.get(texts.matchKey(String(given))) : undefined;
  const value = readValue(setting, language ?? given);
  if (value === undefined) {
    const wanted = lengthOf(unit) ? "duration" : type;
    throw new Refusal("invalid_setting", {
      key,
      wanted,
      choices: choices.join(", "),
      limit: TEXT_LIMIT,
    });
  }
  if (!isWithin(setting, value)) {
    const side = least !== null && Number(value) < least ? "least" : "most";
    const bound = writeValue(setting, side === "least" ? least : most);
    throw new Refusal("invalid_setting_bound", { key, side, bound });
  }
  return type === "text" && typeof value === "string" ? checkText(setting, value) : value;
}
