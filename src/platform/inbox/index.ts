import { defineFeature } from "guildhall/sdk";
import { inboxCommands } from "./chat.ts";
import { demo } from "./demo.ts";
import { dropMail, listMail, sendMail, withdrawMail } from "./mail.ts";
import { claimMessage, collectMessages, markRead, readInbox } from "./operations.ts";
import { simulate } from "./simulate.ts";
import { inboxes, mails } from "./state.ts";
import { strings } from "./strings.ts";

export { leaveMessage, removeMessages, type NewMessage } from "./messages.ts";

export const inbox = defineFeature({
  id: "inbox",
  strings,
  documents: [inboxes, mails],
  privacy: {
    own: [inboxes],
    // A mail is staff's words, and names no recipient.
    impersonal: [mails],
    collect: async (ctx) => ({
      mail: (await collectMessages(ctx)).filter(({ from }) => from === "staff"),
    }),
  },
  operations: [readInbox, markRead, claimMessage, sendMail, listMail, withdrawMail, dropMail],
  chat: inboxCommands,
  simulate,
  demo,
});
