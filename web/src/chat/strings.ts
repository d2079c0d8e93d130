import { defineStrings } from "../kit/index.ts";

export const strings = defineStrings({
  en: {
    title: "Chat",
    messages: "Messages",
    command: "Command",
    placeholder: "Type a dot for commands",
    send: "Send",
    completions: "Completions",
    empty: "The herald is listening",
    emptyText: "Play by typing commands, as in Discord. The realm’s news arrives here too.",
    private: "Only you see this",
    ready: "Ready now",
    readyIn: "Ready in {time}",
    unread: "{count, number} new",
  },
  fa: {
    title: "گفت‌وگو",
    messages: "پیام‌ها",
    command: "فرمان",
    placeholder: "برای دیدن فرمان‌ها نقطه بگذارید",
    send: "فرستادن",
    completions: "پیشنهادها",
    empty: "جارچی گوش به فرمان است",
    emptyText: "مثل دیسکورد با نوشتن فرمان بازی کنید. خبرهای قلمرو هم همین‌جا می‌رسد.",
    private: "فقط شما این را می‌بینید",
    ready: "حالا آماده است",
    readyIn: "{time} تا آماده شدن",
    unread: "{count, number} پیام تازه",
  },
});
