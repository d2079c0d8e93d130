import type { checkUpload } from "../../../admin/import-export/index.ts";
import { clip, sayMoney, type Button, type Chat, type Draft } from "../../../chat/index.ts";
import type { ReplyOf } from "../../../engine/index.ts";

export type Report = ReplyOf<typeof checkUpload>;

const NOTES_SHOWN = 6;
const FIELD_LIMIT = 1000;

export interface Contents {
  currency: string;
  xp?: boolean;
}

export const sayTotal = ({ t }: Chat, amount: number, { currency, xp }: Contents): string =>
  xp ? t.say("discord.import.xp", { amount }) : t.money(amount, currency);

export const undoButton = (
  { t }: Chat,
  id: string,
  label = t.say("discord.import.undo"),
): Button => ({
  label,
  command: `import-undo ${id}`,
  style: "danger",
  ask: { label: t.say("discord.import.undo_reason") },
});

function confirmButtons({ t }: Chat, { reading, vault }: Report, ticket: string): Button[] {
  const { accounts: count = 0, rejected = 0 } = reading ?? {};
  const label = t.say(rejected > 0 ? "discord.import.go_without_bad" : "discord.import.go", {
    count,
  });
  const plain = { label, command: `import-confirm ${ticket}` };
  if (vault === undefined) return [{ ...plain, style: "primary" }];
  const sizing = t.say("discord.import.go_with_vault", { label });
  return [{ label: sizing, command: `${plain.command} vault`, style: "primary" }, plain];
}

/** What a file would do, with the buttons that do it. */
export function dryRunScreen(chat: Chat, report: Report, kind: Contents, ticket: string): Draft {
  const { t } = chat;
  const { reading, refusal, repeated, levels, vault, rewards = {} } = report;
  const {
    accounts = 0,
    total = 0,
    rejected = 0,
    rows = [],
    bad = [],
    warnings = [],
  } = reading ?? {};
  const isOpen = !refusal && !repeated;
  const paid = sayMoney(chat, rewards);
  const text = [
    refusal && t.refusal(refusal),
    repeated && t.say("discord.import.repeated"),
    isOpen && t.say("discord.import.would", { accounts, total: sayTotal(chat, total, kind) }),
    isOpen && kind.xp && t.say("discord.import.quietly"),
    ...Object.entries(levels ?? {}).map(
      ([id, count]) => count > 0 && t.say(`import.levels.${id}`, { count }),
    ),
    paid && t.say("discord.import.rewards", { paid }),
    vault && t.say("import.vault.offer", { money: t.money(vault, kind.currency) }),
  ];
  const lists = {
    sample: rows.map(({ id, name, amount, level }) =>
      [
        t.isolate(name || id),
        reading?.columns.balance.length ? sayTotal(chat, amount, kind) : "",
        level > 0 && t.say("activity.level", { level }),
      ]
        .filter(Boolean)
        .join(" · "),
    ),
    notes: warnings.map(({ code, params }) => t.say(`import.warning.${code}`, params)),
    bad: bad.map(({ line, fault, value }) =>
      t.say("import.line", { line, cause: t.say(`import.bad.${fault}`, { value }) }),
    ),
  };
  return {
    title: t.say("discord.import.dry_run"),
    icon: "cloud-upload",
    text: text.filter(Boolean).join("\n"),
    fields: Object.entries(lists)
      .filter(([, lines]) => lines.length > 0)
      .map(([id, lines]) => ({
        name: t.say(`discord.import.${id}`, { count: id === "bad" ? rejected : lines.length }),
        value: clip(lines.slice(0, NOTES_SHOWN).join("\n"), FIELD_LIMIT),
      })),
    footer: reading
      ? t.say("discord.import.columns", {
          names: [reading.columns.id, ...reading.columns.balance, reading.columns.level]
            .filter(Boolean)
            .join(", "),
        })
      : undefined,
    buttons: isOpen ? [confirmButtons(chat, report, ticket)] : [],
  };
}
