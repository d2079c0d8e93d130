import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.friends": "Friends",
    "command.friends": "See your friends, your requests and your friend code",
    "command.friends_add": "Ask someone to be friends, or accept their request",
    "command.friends_remove": "Decline a request, withdraw one, or end a friendship",
    "command.friends_block": "Stop someone’s requests, invitations and pokes",
    "command.friends_unblock": "End a block",
    "friend_list.row":
      "{online, select, true {🟢} other {⚫}} {player} · Level {level, number}{online, select, true { · online} other {}}",
    "friend_list.empty": "No friends yet. Share your code, or ask someone with .friends add.",
    "friend_list.code": "Your friend code",
    "friend_list.requests": "Requests",
    "friend_list.counts": "{received, number} received, {sent, number} sent",
    "friend_list.accept": "Accept a request",
    "friend_list.decline": "Decline or withdraw a request",
    "friend_list.unblock": "Unblock someone",
    "friend_list.sent": "You asked {player} to be friends.",
    "friend_list.asked": "{player} wants to be friends",
    "friend_list.how_to_answer": "Answer with .friends.",
    "friend_list.accepted": "You and {player} are friends.",
    "friend_list.removed": "{player} is not among your friends or requests now.",
    "friend_list.blocked": "You blocked {player}. They are not told.",
    "friend_list.unblocked": "{player} is not blocked now.",
    "refusal.not_your_own_friend": "That is you. Choose another player.",
    "refusal.blocked_by_you": "You have blocked {player}. Unblock them first.",
    "refusal.too_many_friends": "You can have {limit, number} friends at most. Remove one first.",
    "refusal.too_many_friends.other": "{player} has no room for more friends.",
    "refusal.too_many_friend_requests":
      "You can have {limit, number} unanswered requests at most. Withdraw one first.",
    "refusal.too_many_friend_requests.other":
      "{player} has too many requests to answer. Give them your friend code, so that they can ask you.",
    "refusal.too_many_friend_requests.today":
      "You can send {limit, number} friend requests a day. Try again in {wait}.",
    "refusal.too_many_blocked": "You can block {limit, number} players at most. Unblock one first.",
    "refusal.not_your_friend": "You can invite only friends, and {player} is not one.",
    "refusal.nowhere_to_invite":
      "You can invite friends only to a game that you are in, while it has room.",
    "refusal.friend_is_there": "{player} is there already.",
  },
  fa: {
    "feature.friends": "دوستان",
    "command.friends": "دیدن دوستان، درخواست‌ها و کد دوستی‌تان",
    "command.friends_add": "فرستادن یا پذیرفتن درخواست دوستی",
    "command.friends_remove": "رد کردن یا پس گرفتن درخواست، یا پایان دادن به دوستی",
    "command.friends_block": "بستن راه درخواست‌ها، دعوت‌ها و سقلمه‌های یک نفر",
    "command.friends_unblock": "برداشتن بلاک",
    "friend_list.row":
      "{online, select, true {🟢} other {⚫}} {player} · سطح {level, number}{online, select, true { · آنلاین} other {}}",
    "friend_list.empty":
      "هنوز دوستی ندارید. کدتان را به دیگران بدهید یا با \u2066.friends add\u2069 درخواست بفرستید.",
    "friend_list.code": "کد دوستی شما",
    "friend_list.requests": "درخواست‌ها",
    "friend_list.counts": "{received, number} دریافتی، {sent, number} فرستاده",
    "friend_list.accept": "پذیرفتن درخواست",
    "friend_list.decline": "رد کردن یا پس گرفتن درخواست",
    "friend_list.unblock": "برداشتن بلاک",
    "friend_list.sent": "به {player} درخواست دوستی دادید.",
    "friend_list.asked": "{player} می‌خواهد با شما دوست شود",
    "friend_list.how_to_answer": "با \u2066.friends\u2069 پاسخ بدهید.",
    "friend_list.accepted": "شما و {player} دوست هستید.",
    "friend_list.removed": "{player} دیگر در میان دوستان و درخواست‌های شما نیست.",
    "friend_list.blocked": "{player} را بلاک کردید. به او خبر داده نمی‌شود.",
    "friend_list.unblocked": "{player} دیگر بلاک نیست.",
    "refusal.not_your_own_friend": "این خود شمایید. بازیکن دیگری را انتخاب کنید.",
    "refusal.blocked_by_you": "{player} را بلاک کرده‌اید. نخست بلاک را بردارید.",
    "refusal.too_many_friends":
      "حداکثر {limit, number} دوست می‌توانید داشته باشید. نخست یکی را حذف کنید.",
    "refusal.too_many_friends.other": "{player} برای دوست تازه جا ندارد.",
    "refusal.too_many_friend_requests":
      "حداکثر {limit, number} درخواست بی‌پاسخ می‌توانید داشته باشید. نخست یکی را پس بگیرید.",
    "refusal.too_many_friend_requests.other":
      "{player} درخواست‌های بی‌پاسخ زیادی دارد. کد دوستی‌تان را به او بدهید تا خودش درخواست بفرستد.",
    "refusal.too_many_friend_requests.today":
      "در هر روز {limit, number} درخواست دوستی می‌توانید بفرستید. {wait} دیگر دوباره امتحان کنید.",
    "refusal.too_many_blocked":
      "حداکثر {limit, number} بازیکن را می‌توانید بلاک کنید. نخست بلاک یکی را بردارید.",
    "refusal.not_your_friend": "فقط دوستان را می‌شود دعوت کرد و {player} دوست شما نیست.",
    "refusal.nowhere_to_invite":
      "دوستان را فقط به بازی‌ای می‌توانید دعوت کنید که خودتان در آن هستید و هنوز جا دارد.",
    "refusal.friend_is_there": "{player} همین حالا آنجاست.",
  },
});
