import { defineStrings } from "guildhall/web";

export const strings = defineStrings({
  en: {
    lent: "For now, through Discord",
    title: "The team",
    member: "Member",
    role: "Role",
    since: "Since",
    none: "Nobody is on the staff",
    unsaved: "Unsaved guest",
    appoint: "Appoint",
    appointTitle: "Appoint someone",
    change: "Change",
    changeTitle: "{player}’s role",
    revokeKeys:
      "Also revoke the API {count, plural, one {key} other {keys}} that they made: {names}. Programs that use {count, plural, one {it} other {them}} stop working.",
    ownKeys: "The API keys that you made keep working unless you revoke them first: {names}.",
    revoked: "The key {name} is revoked",
    remove: "Remove",
    removeTitle: "Take {player} off the staff",
    moderator: "Looks up players and the ledger, freezes, renames and removes images.",
    admin: "Also moves money and items, reverses entries, and runs sales and settings.",
    owner: "Also appoints and removes staff, and makes API keys.",
  },
  fa: {
    lent: "موقت، از راه دیسکورد",
    title: "تیم",
    member: "عضو",
    role: "نقش",
    since: "از تاریخ",
    none: "کسی در میان گردانندگان نیست",
    unsaved: "مهمانِ ذخیره‌نشده",
    appoint: "انتصاب",
    appointTitle: "انتصاب یک بازیکن",
    change: "تغییر",
    changeTitle: "نقش {player}",
    revokeKeys:
      "کلیدهای API که ساخته است هم باطل شود: {names}. برنامه‌هایی که از آن‌ها استفاده می‌کنند از کار می‌افتند.",
    ownKeys: "کلیدهای API که ساخته‌اید کار می‌کنند، مگر اول باطلشان کنید: {names}.",
    revoked: "کلید {name} باطل شد",
    remove: "برکناری",
    removeTitle: "برکناری {player}",
    moderator:
      "بازیکنان و دفتر کل را می‌بیند، مسدود می‌کند، نام را تغییر می‌دهد و تصویر برمی‌دارد.",
    admin: "افزون بر آن، پول و آیتم جابه‌جا می‌کند، سند برمی‌گرداند و حراج و تنظیمات با اوست.",
    owner: "افزون بر آن، گردانندگان را منصوب و برکنار می‌کند و کلید API می‌سازد.",
  },
});
