import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "reason.order": "Order {detail}",
    "reason.order_refund": "Refund of order {detail}",
    "refusal.payments_off":
      "{provider, select, stripe {Payments through Stripe} zarinpal {Payments through Zarinpal} other {Payments}} are off on this server.",
    "refusal.account_not_saved": "Save your account first, so that what you buy can’t be lost.",
    "refusal.not_sold_there": "{product} can’t be paid for that way.",
    "refusal.too_many_orders": "That is a lot of orders for one hour. Try again in {wait}.",
    "refusal.provider_unavailable":
      "The payment provider isn’t answering. Nothing was charged; try again soon.",
    "refusal.unknown_product": "There is no product “{id}”.",
    "refusal.unknown_order": "There is no order “{id}” here.",
    "refusal.invalid_signature": "The webhook’s signature is missing, wrong or too old.",
    "refusal.refund_is_reported": "Refund this order in Stripe, which reports it by itself.",
    "refusal.order_not_paid": "That order was never paid, so there is nothing to refund.",
    "refusal.refund_lower":
      "{recorded, number, ::scale/0.1} Toman is recorded already. Give the total of all refunds, or confirm that the record should go down, which gives the buyer goods back.",
    "refusal.refund_too_large": "The order cost only {most, number, ::scale/0.1} Toman.",
    "staff_log.record_refund":
      "Recorded that {returned, number, ::scale/0.1} Toman of order {order} went back",
    "staff_log.clear_order_flag": "Cleared the flag on order {order}",
    "staff_log.grant_pro":
      "Changed {player}’s pro plan by {days, plural, one {# day} other {# days}}",
  },
  fa: {
    "reason.order": "سفارش {detail}",
    "reason.order_refund": "بازپرداخت سفارش {detail}",
    "refusal.payments_off":
      "{provider, select, stripe {پرداخت با استرایپ} zarinpal {پرداخت با زرین‌پال} other {پرداخت}} در این سرور خاموش است.",
    "refusal.account_not_saved": "اول حسابتان را ذخیره کنید تا خریدتان از دست نرود.",
    "refusal.not_sold_there": "{product} را نمی‌شود از این راه خرید.",
    "refusal.too_many_orders":
      "در این یک ساعت زیاد سفارش داده‌اید. {wait} دیگر دوباره امتحان کنید.",
    "refusal.provider_unavailable":
      "درگاه پرداخت پاسخ نمی‌دهد. پولی کم نشده است؛ کمی بعد دوباره امتحان کنید.",
    "refusal.unknown_product": "محصولی به نام «{id}» نیست.",
    "refusal.unknown_order": "سفارش «{id}» اینجا نیست.",
    "refusal.invalid_signature": "امضای وب‌هوک نیامده، نادرست یا کهنه است.",
    "refusal.refund_is_reported": "این سفارش را در استرایپ بازپرداخت کنید؛ خودش خبر می‌دهد.",
    "refusal.order_not_paid": "این سفارش پرداخت نشده است، پس بازپرداختی ندارد.",
    "refusal.refund_lower":
      "پیش‌تر {recorded, number, ::scale/0.1} تومان ثبت شده است. جمع همهٔ بازپرداخت‌ها را بنویسید، یا تأیید کنید که این رقم کم شود و کالا به خریدار برگردد.",
    "refusal.refund_too_large": "مبلغ این سفارش فقط {most, number, ::scale/0.1} تومان بوده است.",
    "staff_log.record_refund":
      "بازگشت {returned, number, ::scale/0.1} تومان از سفارش {order} را ثبت کرد",
    "staff_log.clear_order_flag": "پرچم سفارش {order} را برداشت",
    "staff_log.grant_pro": "اشتراک حرفه‌ای {player} را {days, number} روز تغییر داد",
  },
});
