import { defineWeb, unreadMarks } from "guildhall/web";
import { InboxStep } from "./home-steps.tsx";
import { useClaimCount, useNotices, useUnread } from "./reads.ts";

export default defineWeb({
  feature: "inbox",
  order: 165,
  pages: [
    {
      path: "/inbox",
      group: "rewards",
      icon: "envelope",
      title: { en: "Inbox", fa: "صندوق پیام" },
      load: () => import("./InboxPage.tsx"),
    },
  ],
  sections: [
    {
      id: "mail",
      group: "events",
      order: 52,
      role: "admin",
      icon: "envelope",
      title: { en: "Mail", fa: "نامه‌ها" },
      load: () => import("./MailSection.tsx"),
    },
  ],
  home: {
    Steps: InboxStep,
    useClaimCount,
    href: "/inbox",
    tour: {
      en: "Claim the gift in your inbox, then redeem the code OPEN-SESAME.",
      fa: "هدیهٔ صندوق پیامتان را بگیرید و کد OPEN-SESAME را وارد کنید.",
    },
  },
  contributions: [unreadMarks.add({ href: "/inbox", useUnread })],
  useNotices,
  frequentNotices: ["inbox_changed"],
});
