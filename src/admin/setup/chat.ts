import { chatCommand, layout, NOBODY, param, Refusal, texts } from "guildhall/sdk";
import type { Button, Chat, Draft, Field, ReplyOf } from "guildhall/sdk";
import { sayEmoji } from "../../chat/index.ts";
import type { SettingView } from "../settings/index.ts";
import { changeSetup, readSetup } from "./operations.ts";
import { CURRENCY } from "./steps.ts";

type Setup = ReplyOf<typeof readSetup>;

const PAGES = ["currency", "games", "channels", "activity", "import"] as const;
type Page = (typeof PAGES)[number];

const RECOMMENDED = "recommended";
const LANGUAGE = "language";
/** The Discord adapter's command, since only it knows a server's channels. */
const CHANNELS = "server setup";
const NAME = `${CURRENCY}.name`;
const reason = "/setup";
/** What set-up leaves to other commands, by the command that it takes. */
const NEXT_STEPS = {
  "activity view": "setup.then.activity",
  "level-roles add": "setup.then.roles",
  "shop-admin sell-role": "setup.then.shop",
  "giveaway-admin start": "setup.then.giveaway",
  "lottery-admin start": "setup.then.lottery",
};

/** Each is offered in its own words, for an owner who may not read the other. */
const LANGUAGES = {
  en: { name: "English", chosen: "This community’s language is now English.", next: "Go on" },
  fa: { name: "فارسی", chosen: "زبان این جمع حالا فارسی است.", next: "ادامه" },
};

const otherLanguage = ({ content }: Chat): keyof typeof LANGUAGES =>
  content.realm.locale === "en" ? "fa" : "en";

async function chooseLanguage(chat: Chat, locale = ""): Promise<Draft> {
  await chat.call(changeSetup, { values: { "realm.locale": locale }, reason }, NOBODY);
  const { chosen, next } = LANGUAGES[locale === "fa" ? "fa" : "en"];
  return {
    icon: "gears",
    text: chosen,
    buttons: [[{ label: next, command: "setup", style: "primary" }]],
  };
}

const has = ({ commands }: Chat, command: string): boolean =>
  commands.some(({ name }) => name === command);

const settingsOn = ({ t }: Chat, { steps }: Setup, page: Page): SettingView[] =>
  (steps.find(({ id }) => id === page)?.settings ?? []).filter(
    // One box names the currency in every language.
    ({ key }) => !key.startsWith(NAME) || key === `${NAME}.${t.locale}`,
  );

const pagesOf = (chat: Chat, setup: Setup): Page[] =>
  PAGES.filter((page) =>
    page === "channels"
      ? has(chat, CHANNELS)
      : page === "import" || settingsOn(chat, setup, page).length > 0,
  );

const commandOf = (page: Page): string => (page === "channels" ? CHANNELS : `setup ${page}`);

/** A guess, which the screen shows so that it can be corrected. */
const singularOf = (name: string): string =>
  name.replace(/(?<=\w\w)ies$/, "y").replace(/(?<=\w[^s\W])s$/, "");

function valuesFor(key: string, value: string): Record<string, string> {
  if (!key.startsWith(NAME)) return { [key]: value };
  const names = texts.LOCALES.map((locale) => [`${NAME}.${locale}`, value] as const);
  return { ...Object.fromEntries(names), [`${CURRENCY}.singular`]: singularOf(value) };
}

/** The currency's own page need not repeat its name on each button. */
const labelOf = ({ t }: Chat, { key, label }: SettingView): string =>
  key.startsWith(CURRENCY) ? t.say(`setup.label.${key.split(".")[2]}`) : label;

function sayValue({ t }: Chat, { key, type, value, text }: SettingView): string {
  if (type === "boolean") return t.say(value ? "setup.on" : "setup.off");
  if (value === null) return "—";
  if (type === "choice") return t.say("setup.choice", { text });
  return typeof value === "number"
    ? t.number(value)
    : key.endsWith(".emoji")
      ? sayEmoji(text)
      : text;
}

/** A switch or a choice moves on to its next value. Anything else is asked for. */
function buttonOf(chat: Chat, page: Page, view: SettingView): Button {
  const { key, type, value, choices, heldBy } = view;
  const [label, command] = [labelOf(chat, view), `setup ${page} ${key}`];
  if (type === "boolean") {
    const style = value ? "primary" : "secondary";
    return {
      label,
      style,
      command: `${command} ${value ? "off" : "on"}`,
      disabled: heldBy !== null,
    };
  }
  const next = choices[(choices.indexOf(String(value)) + 1) % choices.length];
  if (next) return { label, command: `${command} ${next}` };
  const placeholder = key.endsWith(".emoji") ? chat.t.say("setup.emoji_hint") : undefined;
  return { label: `✏️ ${label}`, command, ask: { label, placeholder } };
}

const inRows = (buttons: Button[]): Button[][] =>
  [0, 5, 10, 15].map((at) => buttons.slice(at, at + 5)).filter((row) => row.length > 0);

function importing(chat: Chat): Field[] {
  const { t } = chat;
  const ways = { "admin import": "setup.import.here", "admin console": "setup.import.console" };
  const sayEach = (keys: Record<string, string>): string[] =>
    Object.entries(keys).flatMap(([command, key]) => (has(chat, command) ? t.say(key) : []));
  const lines = sayEach(ways);
  const steps = [...sayEach(NEXT_STEPS), t.say("setup.then.text")];
  return [
    { name: t.say("setup.import.how"), value: lines.join("\n") || t.say("setup.import.web") },
    { name: t.say("setup.then"), value: steps.join("\n") },
  ];
}

function showPage(chat: Chat, setup: Setup, page: Page): Draft {
  const { t } = chat;
  const pages = pagesOf(chat, setup);
  const place = pages.indexOf(page);
  const next = pages[place + 1];
  const views = settingsOn(chat, setup, page);
  const fields = views.map((view) => ({
    name: labelOf(chat, view),
    value: sayValue(chat, view),
    inline: true,
  }));
  const buttons = views.map((view) => buttonOf(chat, page, view));
  return {
    title: t.say(`setup.${page}`),
    text: t.say(`setup.${page}.text`),
    icon: "gears",
    fields: page === "import" ? importing(chat) : fields.slice(0, 25),
    buttons: [
      ...inRows(buttons.filter(({ command }) => layout.fitsButton(command))),
      [
        { label: t.say("setup.overview"), command: "setup" },
        next
          ? { label: t.say("chat.next"), command: commandOf(next), style: "primary" }
          : { label: t.say("setup.finish"), command: "help", style: "primary" },
      ],
    ],
    footer: t.say("setup.step", { step: Math.max(place, 0) + 1, steps: pages.length }),
  };
}

function showOverview(chat: Chat, setup: Setup): Draft {
  const { t } = chat;
  const pages = pagesOf(chat, setup);
  const isFresh = Object.keys(setup.recommended).length > 0;
  const fields = pages.map((page, place) => {
    const lines = settingsOn(chat, setup, page).map((view) =>
      view.type === "boolean"
        ? `${view.value ? "✅" : "⬜"}\u00a0${labelOf(chat, view)}`
        : `${labelOf(chat, view)}: ${sayValue(chat, view)}`,
    );
    return {
      name: `${t.number(place + 1)} · ${t.say(`setup.${page}`)}`,
      value: lines.join(" · ") || t.say(`setup.${page}.text`),
    };
  });
  const other = otherLanguage(chat);
  const quick: Button = {
    label: t.say("setup.recommended"),
    command: `setup ${RECOMMENDED}`,
    style: "primary",
  };
  return {
    title: t.say("feature.setup"),
    text: [t.say("setup.intro"), ...(isFresh ? [t.say("setup.recommended.text")] : [])].join(
      "\n\n",
    ),
    icon: "gears",
    fields,
    buttons: [
      [
        ...(isFresh ? [quick] : []),
        { label: `🌐 ${LANGUAGES[other].name}`, command: `setup ${LANGUAGE} ${other}` },
      ],
      pages.map((page) => ({ label: t.say(`setup.${page}`), command: commandOf(page) })),
    ],
  };
}

const pageParam = param.oneWord(
  param.choice(() =>
    ([...PAGES, RECOMMENDED, LANGUAGE] as const).map((id) => ({
      id,
      name: texts.inEveryLocale(() => id),
    })),
  ),
);

export const setupCommand = chatCommand({
  name: "setup",
  aliases: ["راه‌اندازی"],
  staff: true,
  managersOnly: true,
  params: {
    page: param.internal(pageParam),
    key: param.internal(param.oneWord(param.phrase())),
    value: param.internal(param.phrase()),
  },
  async run(chat, { page, key, value }) {
    if (page?.id === LANGUAGE) return chooseLanguage(chat, key);
    let setup = await chat.call(readSetup, {});
    if (!page) return showOverview(chat, setup);
    const shown = page.id === RECOMMENDED ? "currency" : page.id;
    const view = setup.steps.flatMap(({ settings }) => settings).find((each) => each.key === key);
    if (key !== undefined && !view) throw new Refusal("unknown_choice", { text: layout.clip(key) });
    const chosen = key === undefined ? undefined : valuesFor(key, value ?? "");
    const values = page.id === RECOMMENDED ? setup.recommended : chosen;
    if (values) {
      await chat.call(changeSetup, { values, reason }, NOBODY).catch((error: unknown) => {
        if (!view || !(error instanceof Refusal) || !("key" in error.params)) throw error;
        // The owner pressed a label, and has never seen the setting's key.
        throw new Refusal(error.code, { ...error.params, key: labelOf(chat, view) });
      });
      setup = await chat.call(readSetup, {});
    }
    return showPage(chat, setup, shown);
  },
});
