import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "reason.adjustment": "Adjusted by staff",
    "reason.give_item": "Given by staff",
    "reason.take_item": "Taken by staff",
    "reason.grant_item": "Granted by the game",
    "reason.dissolution": "Guild dissolved",
    "staff.item_used": "Used",
    "staff.item_won": "Gained in play ({action})",
    "reason.reversal": "Reversal of entry {detail}",
    "refusal.last_owner": "A realm keeps its last owner. Appoint another owner first.",
    "refusal.not_staff": "{player} is not on the staff.",
    "refusal.owner_link_spent":
      "This link has been used, replaced or is more than a day old. “guildhall staff link” makes a new one.",
    "refusal.item_held": "{player} has {item} already.",
    "refusal.unknown_adjustment": "There is no adjustment “{id}”.",
    "refusal.unknown_entry": "There is no ledger entry “{id}”.",
    "refusal.already_reversed": "This entry has been reversed already.",
    "refusal.not_reversible":
      "{obstacle, select, order {An order is undone by refunding it.} import {An import is reversed as a whole.} reversal {A reversal is final.} trade {A trade is reversed as a whole, in the market.} offer {This is one part of an offer.} item {This entry moved an item.} deletion {A player of this entry was deleted.} other {This entry belongs to a guild’s bank or a game’s escrow, which must stay whole.}} To mend a balance, give or take instead.",
    "refusal.money_spent":
      "The money is spent: {player} holds {held, number} {currency}, and reversing needs {amount, number}. Nothing was changed. You can take what is left instead.",
    "staff_log.appoint_staff":
      "Made {player} {role, select, owner {an owner} admin {an admin} other {a moderator}}",
    "staff.skipped": "skipped {skipped, number}: {ids}",
    "staff.with_rewards": "with its achievement rewards",
    "staff_log.dismiss_staff": "Took {player} off the staff",
    "staff_log.spend_owner_link": "Made {player} an owner",
    "staff_log.rename_player": "Renamed “{was}” to “{name}”",
    "staff_log.give_item": "Gave {item}{count, plural, =1 {} other { ×#}} to {player}",
    "staff_log.take_item": "Took {item}{count, plural, =1 {} other { ×#}} from {player}",
    "staff_log.adjust_balance":
      "{mode, select, give {Gave {amount, number} {currency} to {player}} take {Took {amount, number} {currency} from {player}} other {Set {player}’s {currency} from {held, number} to {amount, number}}}",
    "staff_log.adjust_balances":
      "{mode, select, give {Gave {amount, number} {currency} each to} take {Took up to {amount, number} {currency} each from} other {Set {currency} to {amount, number} for}} {total, plural, one {# player} other {# players}}",
    "staff_log.reverse_entry": "Reversed entry {entry}, of {amount, number} {currency}",
  },
  fa: {
    "reason.adjustment": "اصلاح به دست گردانندگان",
    "reason.give_item": "دادهٔ گردانندگان",
    "reason.take_item": "گرفتهٔ گردانندگان",
    "reason.grant_item": "دادهٔ بازی",
    "reason.dissolution": "انحلال انجمن",
    "staff.item_used": "مصرف شد",
    "staff.item_won": "به‌دست‌آمده در بازی ({action})",
    "reason.reversal": "برگشت سند {detail}",
    "refusal.last_owner": "قلمرو آخرین مالکش را نگه می‌دارد. اول مالک دیگری منصوب کنید.",
    "refusal.not_staff": "{player} از گردانندگان نیست.",
    "refusal.owner_link_spent":
      "این پیوند استفاده یا جایگزین شده، یا بیش از یک روز از ساختش گذشته است. فرمان \u2066guildhall staff link\u2069 پیوند تازه می‌سازد.",
    "refusal.item_held": "{player} از قبل {item} را دارد.",
    "refusal.unknown_adjustment": "اصلاحی با شناسهٔ «{id}» نداریم.",
    "refusal.unknown_entry": "سندی با شناسهٔ «{id}» در دفتر کل نداریم.",
    "refusal.already_reversed": "این سند پیش‌تر برگشت خورده است.",
    "refusal.not_reversible":
      "{obstacle, select, order {سفارش با بازپرداخت برمی‌گردد.} import {درون‌ریزی یک‌جا برمی‌گردد.} reversal {برگشت، قطعی است.} trade {معامله یک‌جا و در بازار برمی‌گردد.} offer {این سند بخشی از یک پیشنهاد است.} item {این سند آیتمی را جابه‌جا کرده است.} deletion {بازیکنِ این سند حذف شده است.} other {این سند مال خزانهٔ یک انجمن یا امانتِ یک بازی است که باید دست‌نخورده بماند.}} برای اصلاح موجودی، بدهید یا بگیرید.",
    "refusal.money_spent":
      "پول خرج شده است: {player} {held, number} {currency} دارد و برگشت {amount, number} تا می‌خواهد. چیزی تغییر نکرد. می‌توانید باقی‌مانده را بگیرید.",
    "staff_log.appoint_staff":
      "{player} را {role, select, owner {مالک} admin {مدیر} other {ناظر}} کرد",
    "staff.skipped": "{skipped, number} نفر کنار گذاشته شد: {ids}",
    "staff.with_rewards": "همراه پاداش دستاوردهایش",
    "staff_log.dismiss_staff": "{player} را از گردانندگان کنار گذاشت",
    "staff_log.spend_owner_link": "{player} را مالک کرد",
    "staff_log.rename_player": "نام «\u2068{was}\u2069» را به «\u2068{name}\u2069» تغییر داد",
    "staff_log.give_item": "{item}{count, plural, =1 {} other { (# تا)}} را به {player} داد",
    "staff_log.take_item": "{item}{count, plural, =1 {} other { (# تا)}} را از {player} گرفت",
    "staff_log.adjust_balance":
      "{mode, select, give {{amount, number} {currency} به {player} داد} take {{amount, number} {currency} از {player} گرفت} other {موجودی {currency} {player} را از {held, number} به {amount, number} رساند}}",
    "staff_log.adjust_balances":
      "{mode, select, give {به {total, number} بازیکن، هر کدام {amount, number} {currency} داد} take {از {total, number} بازیکن، هر کدام تا {amount, number} {currency} گرفت} other {موجودی {currency} {total, number} بازیکن را به {amount, number} رساند}}",
    "staff_log.reverse_entry":
      "سند {entry, number, ::group-off} به مبلغ {amount, number} {currency} را برگرداند",
  },
});
