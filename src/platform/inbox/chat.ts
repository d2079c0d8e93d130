import { chatCommand, layout, paging, param, Refusal } from "guildhall/sdk";
import type { Button, Chat, Field } from "guildhall/sdk";
import { canClaim, claimMessage, markRead, readInbox, type MessageView } from "./operations.ts";

const LOOK = { icon: "envelope", color: "#f2b846" };
const PAGE_SIZE = 5;
/** As many as one screen can list. */
const CLAIMED_AT_ONCE = 10;

const messagesOf = (chat: Chat): Promise<MessageView[]> =>
  paging.allRows((cursor) => chat.call(readInbox, { cursor }));

function describe(chat: Chat, message: MessageView): Field {
  const { t, now } = chat;
  const { text, from, gives, gained, gone, unread, until } = message;
  const bundle = layout.sayBundle(chat, gained ?? gives);
  const lines = [
    t.isolate(text),
    bundle && `${gained ? "✓" : "🎁"} ${bundle}`,
    gone.length > 0 && t.say("inbox.gone", { parts: t.list(gone) }),
    until && canClaim(message) && t.say("inbox.left", { wait: layout.secondsUntil(until, now) }),
  ];
  const name = `${unread ? "● " : ""}${t.say(`inbox.from_${from}`)}`;
  return { name, value: lines.filter(Boolean).join("\n") };
}

const inbox = chatCommand({
  name: "inbox",
  aliases: ["mail", "صندوق"],
  private: true,
  params: { page: param.optional(param.wholeNumber()) },
  async run(chat, { page }) {
    const { t } = chat;
    const all = await messagesOf(chat);
    if (all[0]?.unread) await chat.call(markRead, { message: all[0].id });
    const paged = layout.pageThrough(chat, all, { command: "inbox", page, size: PAGE_SIZE });
    const count = all.filter(canClaim).length;
    const label = t.say("inbox.claim", { count });
    const claim: Button = { label, command: "inbox claim", style: "primary" };
    return {
      ...LOOK,
      title: t.say("feature.inbox"),
      text: all.length === 0 ? t.say("inbox.empty") : "",
      fields: paged.rows.map((message) => describe(chat, message)),
      buttons: count > 0 ? [[claim], ...paged.buttons] : paged.buttons,
      footer: paged.footer,
    };
  },
});

const claim = chatCommand({
  name: "inbox claim",
  private: true,
  params: {},
  async run(chat) {
    const { t } = chat;
    const waiting = (await messagesOf(chat)).filter(canClaim).reverse();
    const lines: string[] = [];
    let refusal: Refusal | undefined;
    for (const { id } of waiting) {
      if (lines.length === CLAIMED_AT_ONCE) break;
      try {
        const { gained } = (await chat.call(claimMessage, { message: id })).result;
        lines.push(`✓ ${layout.sayBundle(chat, gained) || t.say("inbox.nothing_new")}`);
      } catch (error) {
        // One that is refused must not hide those that were paid.
        if (!(error instanceof Refusal)) throw error;
        refusal ??= error;
      }
    }
    if (lines.length === 0) throw refusal ?? new Refusal("no_gift_waiting");
    return {
      ...LOOK,
      title: t.say("inbox.claimed"),
      text: lines.join("\n"),
      footer: refusal && t.refusal(refusal),
      buttons: [[{ label: t.say("feature.inbox"), command: "inbox" }]],
    };
  },
});

export const inboxCommands = [inbox, claim];
