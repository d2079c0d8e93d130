// `/admin import`: the console's import, for a file that is attached in Discord.
import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { checkUpload, finishImport, importUpload } from "../../../admin/import-export/index.ts";
import { listImports, takeImportBack } from "../../../admin/import-export/index.ts";
import { choice, currency, NOBODY, oneWord, optional, phrase } from "../../../chat/index.ts";
import { staffReason, type Chat, type Draft, type Param } from "../../../chat/index.ts";
import { activityIn } from "../../../community/activity/index.ts";
import { HOUR, Refusal, type Engine, type InputOf } from "../../../engine/index.ts";
import { ownCommand } from "../own-command.ts";
import { ATTACHMENT_LIMIT_MIB, ATTACHMENTS } from "./attachments.ts";
import { dryRunScreen, sayTotal, undoButton, type Contents } from "./screens.ts";

type Options = Omit<InputOf<typeof checkUpload>, "file"> & Contents;

/** A dry run that waits for its button. The file is fetched again then, and so need not be held. */
const tickets = new LRUCache<string, { realm: string; address: string; options: Options }>({
  max: 1000,
  ttl: HOUR,
});

const KINDS = [
  { id: "balances", name: { en: "Balances", fa: "موجودی‌ها" } },
  { id: "levels", name: { en: "Levels", fa: "سطح‌ها" }, aliases: ["xp"] },
];
const MARKS = [
  { id: "point", name: { en: "Point: 1,250.00", fa: "نقطه: 1,250.00" }, mark: "." },
  { id: "comma", name: { en: "Comma: 1.250,00", fa: "ویرگول: 1.250,00" }, mark: "," },
] as const;

const word = (): Param<string> => ({ read: (_chat, text) => text });

async function download(engine: Engine, address: string): Promise<Uint8Array> {
  const fetchAttachment = engine.port(ATTACHMENTS);
  if (!fetchAttachment) throw new Refusal("no_bot");
  return fetchAttachment(address);
}

async function guide(chat: Chat): Promise<Draft> {
  const { t } = chat;
  const { data } = await chat.call(listImports, { limit: 5 }, NOBODY);
  const standing = data.filter(({ status }) => status === "imported");
  return {
    title: t.say("discord.import.title"),
    icon: "cloud-upload",
    text: t.say("discord.import.guide", { limit: ATTACHMENT_LIMIT_MIB }),
    buttons: standing.map((record) => {
      const words = { total: sayTotal(chat, record.total, record), day: record.at.slice(0, 10) };
      return [undoButton(chat, record.id, t.say("discord.import.undo_past", words))];
    }),
  };
}

const dryRun = ownCommand({
  name: "admin import",
  staff: true,
  params: {
    contents: optional(oneWord(choice(() => KINDS))),
    file: optional({ ...word(), kind: "attachment" }),
    currency: optional(currency()),
    decimalMark: optional(oneWord(choice(() => MARKS))),
    idColumn: optional(phrase()),
    amountColumn: optional(phrase()),
  },
  async run(chat, { contents, file: address, ...how }, { engine, server }) {
    if (address === undefined) return guide(chat);
    const file = await download(engine, address);
    const [usual = "cookies"] = chat.content.currencies.has("cookies")
      ? []
      : chat.content.currencies.keys();
    let options: Options = {
      currency: how.currency?.id ?? usual,
      xp: contents?.id === "levels",
      decimalMark: how.decimalMark?.mark,
      idColumn: how.idColumn,
      balanceColumn: how.amountColumn,
    };
    const check = (tried: Options): ReturnType<typeof chat.call<typeof checkUpload>> =>
      chat.call(checkUpload, { ...tried, file }, NOBODY);
    let report = await check(options);
    const { code, params } = report.refusal ?? {};
    if (code === "invalid_import_guild" && String(params?.found).includes(server)) {
      report = await check((options = { ...options, guild: server }));
    } else if (!contents && code === "invalid_import_column" && params?.part === "balance") {
      // Nobody said what the file holds, and it has no balances.
      const asLevels = await check({ ...options, xp: true });
      if (asLevels.reading) [report, options.xp] = [asLevels, true];
    }
    const ticket = randomBytes(8).toString("hex");
    if (!report.refusal) tickets.set(ticket, { realm: chat.realm, address, options });
    return dryRunScreen(chat, report, options, ticket);
  },
});

const confirm = ownCommand({
  name: "import-confirm",
  staff: true,
  internal: true,
  params: { ticket: word(), vault: optional(word()) },
  async run(chat, { ticket, vault }, { engine }) {
    const { t, realm } = chat;
    const waiting = tickets.get(ticket);
    if (waiting?.realm !== realm) throw new Refusal("attachment_gone");
    const { address, options } = waiting;
    const file = await download(engine, address);
    const choices = { badRows: "skip", sizeVault: !!vault, reason: "/admin import" } as const;
    const begun = await chat.call(importUpload, { ...options, ...choices, file }, NOBODY);
    await finishImport(engine, realm);
    const { id, accounts, total } = begun;
    const isIdle = options.xp && !activityIn(chat.content)?.chat.on;
    return {
      footer: isIdle ? t.say("discord.import.switch_on") : undefined,
      title: t.say("discord.import.done"),
      icon: "cloud-upload",
      text: t.say("discord.import.did", { accounts, total: sayTotal(chat, total, options) }),
      buttons: [[undoButton(chat, id)]],
    };
  },
});

const undo = ownCommand({
  name: "import-undo",
  staff: true,
  internal: true,
  params: { id: word(), reason: staffReason() },
  async run(chat, { id, reason }, { engine }) {
    await chat.call(takeImportBack, { import: id, partly: true, reason }, NOBODY);
    await finishImport(engine, chat.realm);
    const { data } = await chat.call(listImports, {}, NOBODY);
    const spent = data.find((record) => record.id === id)?.unrecovered ?? 0;
    return { icon: "cloud-upload", text: chat.t.say("discord.import.undone", { spent }) };
  },
});

export const IMPORT_COMMANDS = [dryRun, confirm, undo];
