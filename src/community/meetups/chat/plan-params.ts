import { ArgumentError, toInstant, unwrap, type Chat, type Choice } from "guildhall/sdk";
import type { Param } from "guildhall/sdk";
import { containsText, plainText } from "../../../engine/index.ts";
import { readTime, sayTime, type Reading } from "../time/read.ts";
import { listPlans } from "../views.ts";

const EXAMPLES = ["in 1h", "20:00", "tomorrow 20:00", "saturday 18:00"];

const read = ({ now, content }: Chat, text: string): ReturnType<typeof readTime> =>
  readTime(text, now, content.realm.timeZone);

const choicesOf = ({ t }: Chat, { instants, zone }: Reading): Choice[] =>
  instants.map((at) => ({
    value: toInstant(at).replace(/:\d\d\.\d+Z$/, "Z"),
    label: sayTime(at, zone, t.locale),
  }));

/** A time as people type it. One that can mean several is refused, with each on offer. */
export const time = (): Param<string> => ({
  phrase: true,
  read(chat, text) {
    const choices = choicesOf(chat, unwrap(read(chat, text)));
    if (choices.length > 1) throw new ArgumentError("invalid_time_unclear", text, choices);
    return text;
  },
  suggest(chat, text) {
    const readings = (text.trim() === "" ? EXAMPLES : [text]).map((each) => read(chat, each));
    return Promise.resolve(
      readings.flatMap((each) => (each.ok ? choicesOf(chat, each.value) : [])),
    );
  },
});

/** A plan, by its number. */
export const plan = ({ own = false } = {}): Param<number> => ({
  read(_chat, text) {
    const digits = /^#?([1-9]\d{0,14})$/.exec(plainText(text))?.[1];
    if (!digits) throw new ArgumentError("invalid_plan", text);
    return Number(digits);
  },
  async suggest(chat, text) {
    const { data } = await chat.call(listPlans, {});
    return data
      .filter(({ author }) => !own || author.id === chat.player)
      .map(({ id, title }) => ({ value: String(id), label: `#${id} ${title}` }))
      .filter(({ label }) => containsText(label, text));
  },
});
