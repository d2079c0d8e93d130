import { ArgumentError, chatCommand, layout, NOBODY, param, z, type Button } from "guildhall/sdk";
import type { Chat, ChatCommand, Choice, Param } from "guildhall/sdk";
import { DateTime } from "luxon";
import { spellOut } from "../../chat/index.ts";
import { containsText, cursorOf, plainText, readCursor } from "../../engine/index.ts";
import { reverseEntry, searchLedger } from "../staff/index.ts";
import { sayReason } from "../../platform/wallet/index.ts";
import { sayInstant, sayParty } from "./wording.ts";

/** One row of buttons reverses them. */
const PAGE = 5;

function kindsOf({ t, content }: Chat): Choice[] {
  const keys = content.features.flatMap(({ strings }) => Object.keys(strings?.en ?? {}));
  return keys.flatMap((key) => {
    const value = /^reason\.(\w+)$/.exec(key)?.[1];
    return value ? { value, label: `${sayReason(t, `${value}:…`)} (${value})` } : [];
  });
}

/** It offers the known kinds of entry, and takes any, such as `purchase:picture7`. */
const kind = (): Param<string> => ({
  phrase: true,
  read: (_chat, text) => text,
  suggest: (chat, text) =>
    Promise.resolve(kindsOf(chat).filter(({ label }) => containsText(label, text))),
});

function readDay({ content }: Chat, text: string): DateTime<true> {
  const day = DateTime.fromFormat(plainText(text), "yyyy-M-d", { zone: content.realm.timeZone });
  if (!day.isValid) throw new ArgumentError("invalid_day", text);
  return day;
}

const startOf = (day: DateTime<true>): string => day.toJSDate().toISOString();

const firstDay = (): Param<DateTime<true>> => ({ phrase: true, read: readDay });

/** The last day to show, or the number of the newest entry to show. */
const lastDayOrEntry = (): Param<{ before: string } | { cursor: string }> => ({
  phrase: true,
  read: (chat, text) =>
    /^\d{1,15}$/.test(plainText(text))
      ? { cursor: cursorOf(Number(plainText(text))) }
      : { before: startOf(readDay(chat, text).plus({ days: 1 })) },
});

const reverseButton = ({ t }: Chat, entry: number): Button => ({
  label: t.say("admin.ledger.reverse", { id: String(entry) }),
  command: `admin reverse ${entry}`,
  style: "danger",
  ask: { label: t.say("admin.reason") },
});

const sayMoved = (
  { t }: Chat,
  { amount, currency, item }: { amount: number; currency: string; item: string | null },
): string =>
  item === null ? t.money(amount, currency) : `${t.number(amount)} × ${t.name("item", item)}`;

const search: ChatCommand = chatCommand({
  name: "admin ledger",
  staff: true,
  params: {
    player: param.optional(param.player()),
    kind: param.optional(kind()),
    from: param.optional(firstDay()),
    until: param.optional(lastDayOrEntry()),
    item: param.optional(param.choice(({ content }) => content.items.values())),
  },
  async run(chat, { player, kind, from, until, item }) {
    const { t } = chat;
    const wanted = { player: player?.id, kind, from: from && startOf(from), ...until };
    const { data, next, searchedTo, archivedUntil } = await chat.call(
      searchLedger,
      { ...wanted, item: item?.id, limit: PAGE },
      NOBODY,
    );

    const reversals = data
      .filter(({ reversible }) => reversible)
      .map(({ id }) => reverseButton(chat, id));
    const entry = next === null ? undefined : String(readCursor(z.int(), next));
    const typed: Record<string, string | undefined> = {
      player: player?.id,
      kind,
      from: from?.toISODate(),
      until: entry,
      item: item?.id,
    };
    const command = spellOut(search, (name) => typed[name]);
    const older =
      entry && layout.fitsButton(command) ? [{ label: t.say("admin.ledger.older"), command }] : [];
    const paused = searchedTo && t.say("admin.ledger.paused", { at: sayInstant(chat, searchedTo) });
    const none = data.length === 0 && t.say("admin.ledger.none");
    const archived =
      archivedUntil && t.say("admin.ledger.archived", { at: sayInstant(chat, archivedUntil) });
    return {
      title: player
        ? t.say("admin.ledger.of", { player: player.name })
        : t.say("admin.ledger.title"),
      icon: "scroll-unfurled",
      text: paused ?? [none, archived].filter(Boolean).join(" "),
      fields: data.map((row) => ({
        name: `#${row.id} · ${sayMoved(chat, row)} · ${row.label}`,
        value: [
          t.say("admin.ledger.way", {
            from: sayParty(chat, row.source),
            to: sayParty(chat, row.target),
          }),
          `${sayInstant(chat, row.at)} · ${sayParty(chat, row.actor)}`,
          row.note,
          row.reversed && t.say("admin.ledger.reversed"),
        ]
          .filter(Boolean)
          .join("\n"),
      })),
      buttons: [reversals, older].filter((row) => row.length > 0),
      footer: entry && older.length === 0 ? t.say("admin.ledger.more", { id: entry }) : undefined,
    };
  },
});

const reverse = chatCommand({
  name: "admin reverse",
  staff: true,
  params: { entry: param.wholeNumber(), reason: param.phrase() },
  async run(chat, input) {
    const { t } = chat;
    const { result } = await chat.call(reverseEntry, input, NOBODY);
    const { entry, currency, amount, rewards } = result;
    const lines = [
      t.say("admin.reverse", { id: String(entry), currency, amount }),
      ...rewards.map((reward) =>
        t.say("admin.reverse.reward", { ...reward, id: String(reward.entry) }),
      ),
    ];
    const buttons = rewards.slice(0, PAGE).map((reward) => reverseButton(chat, reward.entry));
    return {
      icon: "anticlockwise-rotation",
      text: lines.join("\n"),
      buttons: buttons.length > 0 ? [buttons] : [],
    };
  },
});

export const ledgerCommands = [search, reverse];
