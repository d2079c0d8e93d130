import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.market": "Market",
    "command.market": "See what other players are selling",
    "command.market_mine": "See your own listings",
    "command.market_sell": "Put items up for sale",
    "command.market_buy": "Buy a listing",
    "command.market_cancel": "Take your listing down",
    "command.market_reverse": "Reverse a trade, with its items, price and fee",
    "option.market.price": "The price of the whole lot",
    "option.market.listing": "The listing’s number",
    "option.market.trade": "The trade’s number",
    "option.market.reason": "Why, for the staff log",
    "reason.listing": "Put up as listing {detail}",
    "reason.listing_return": "Back from listing {detail}",
    "reason.trade": "Market trade {detail}",
    "reason.trade_fee": "Fee of trade {detail}",
    "reason.trade_reversal": "Reversal of trade {detail}",
    "staff_log.reverse_trade":
      "Reversed trade {trade}, of {count, number} × {item} for {price, number} {currency}",
    "staff_log.remove_listing": "Took down listing {listing}, of {item}",
    "market.lot": "{count, number} × {item}",
    "market.terms": "{price, number} {currency} · {player} · {wait} left",
    "market.none": "Nothing is for sale just now.",
    "market.newest": "The newest listings.",
    "market.cheapest": "The lowest prices for each.",
    "market.pick": "Look for an item",
    "market.how_to_sell": "Sell with {usage}. The fee is {percent, number}%.",
    "market.mine": "Your listings",
    "market.none_of_yours": "You have nothing up for sale.",
    "market.buy": "Buy #{id}",
    "market.cancel": "Take down #{id}",
    "market.listed":
      "Listing #{id}: {count, number} × {item} for {price, number} {currency}. If it sells, the fee is {fee, number}.",
    "market.bought": "You bought {gained} for {paid}.",
    "market.cancelled": "The listing is down, and its items are yours again.",
    "market.cancelled_to_inbox":
      "The listing is down. You can’t hold its items now, so they wait in your inbox.",
    "market.sold":
      "You sold {count, number} × {item} for {price, number} {currency}. The fee was {fee, number}.",
    "market.returned":
      "Your listing of {count, number} × {item} {why, select, expired {expired} removed {was taken down by the staff} other {ended, since the market has changed}}. The items are yours again.",
    "market.duplicate":
      "Your listing of {item} ended, and you have another. Claim what a second copy becomes, or wait until you have none and claim the item.",
    "market.waiting":
      "Your listing of {count, number} × {item} ended, and you can’t hold more. It waits here for good. Claim it once you have room.",
    "market.reversed":
      "The staff reversed the trade of {count, number} × {item} for {price, number} {currency}. The items and the money went back.",
    "refusal.no_market": "There is no market here.",
    "refusal.not_tradable": "{item} can’t be sold to other players.",
    "refusal.too_many_listings":
      "You have {limit, number} listings up, which is the most. Take one down first.",
    "refusal.unknown_listing": "There is no listing “{id}”.",
    "refusal.listing_gone": "That listing is gone. It was sold, or it has ended.",
    "refusal.own_listing": "This is your own listing. You can take it down instead.",
    "refusal.not_own_listing": "Only its seller can take a listing down.",
    "refusal.gift_cap.trade":
      "Purchases count towards the daily cap on gifts. You can pay other players {left, number} more {currency} today.",
    "refusal.gift_cap.listing":
      "That price is {amount, number} {currency} under the lot’s worth, which counts as a gift. You can give {left, number} more today.",
    "refusal.unknown_trade": "There is no trade “{id}”.",
    "refusal.already_reversed.trade": "This trade has been reversed already.",
    "refusal.trade_stands":
      "{why, select, used {{player} no longer has all of the {item}.} owned {{player} has another {item}.} spent {{player} has spent the money.} other {A player of this trade was deleted.}} Nothing was changed. You can give or take instead.",
  },
  fa: {
    "feature.market": "بازار",
    "command.market": "دیدن آنچه بازیکنان دیگر می‌فروشند",
    "command.market_mine": "دیدن آگهی‌های خودتان",
    "command.market_sell": "گذاشتن آیتم برای فروش",
    "command.market_buy": "خریدن یک آگهی",
    "command.market_cancel": "برداشتن آگهی خودتان",
    "command.market_reverse": "برگرداندن یک معامله با آیتم‌ها، بها و کارمزدش",
    "option.market.price": "بهای همه با هم",
    "option.market.listing": "شمارهٔ آگهی",
    "option.market.trade": "شمارهٔ معامله",
    "option.market.reason": "دلیل، برای گزارش گردانندگان",
    "reason.listing": "گذاشتن در آگهی {detail}",
    "reason.listing_return": "بازگشت از آگهی {detail}",
    "reason.trade": "معاملهٔ {detail} در بازار",
    "reason.trade_fee": "کارمزد معاملهٔ {detail}",
    "reason.trade_reversal": "برگشت معاملهٔ {detail}",
    "staff_log.reverse_trade":
      "معاملهٔ {trade}، {count, number} × {item} به بهای {price, number} {currency}، را برگرداند",
    "staff_log.remove_listing": "آگهی {listing} ({item}) را برداشت",
    "market.lot": "{count, number} × {item}",
    "market.terms": "{price, number} {currency} · {player} · {wait} مانده",
    "market.none": "فعلاً چیزی برای فروش نیست.",
    "market.newest": "تازه‌ترین آگهی‌ها.",
    "market.cheapest": "کمترین بها برای هر دانه.",
    "market.pick": "جست‌وجوی یک آیتم",
    "market.how_to_sell": "برای فروش: \u2066{usage}\u2069. کارمزد {percent, number}٪ است.",
    "market.mine": "آگهی‌های شما",
    "market.none_of_yours": "چیزی برای فروش نگذاشته‌اید.",
    "market.buy": "خرید {id}",
    "market.cancel": "برداشتن {id}",
    "market.listed":
      "آگهی {id}: {count, number} × {item} به بهای {price, number} {currency}. اگر فروش برود، کارمزدش {fee, number} است.",
    "market.bought": "{gained} را به بهای {paid} خریدید.",
    "market.cancelled": "آگهی برداشته شد و آیتم‌هایش به شما برگشت.",
    "market.cancelled_to_inbox":
      "آگهی برداشته شد. اکنون جای آیتم‌هایش را ندارید، پس در صندوق پیامتان می‌ماند.",
    "market.sold":
      "{count, number} × {item} را به بهای {price, number} {currency} فروختید. کارمزدش {fee, number} بود.",
    "market.returned":
      "آگهی {count, number} × {item} شما {why, select, expired {مهلتش تمام شد} removed {به دست گردانندگان برداشته شد} other {با تغییر بازار پایان یافت}}. آیتم‌ها به شما برگشت.",
    "market.duplicate":
      "آگهی {item} شما پایان یافت و یکی دیگر از آن دارید. جایگزین نسخهٔ دوم را بگیرید، یا صبر کنید تا هیچ نداشته باشید و خودش را بگیرید.",
    "market.waiting":
      "آگهی {count, number} × {item} شما پایان یافت و جای بیشتری ندارید. همیشه همین‌جا می‌ماند. وقتی جا داشتید بگیریدش.",
    "market.reversed":
      "گردانندگان معاملهٔ {count, number} × {item} به بهای {price, number} {currency} را برگرداندند. آیتم‌ها و پول پس رفت.",
    "refusal.no_market": "اینجا بازاری نیست.",
    "refusal.not_tradable": "{item} را نمی‌شود به بازیکنان دیگر فروخت.",
    "refusal.too_many_listings": "{limit, number} آگهی دارید و بیشتر نمی‌شود. اول یکی را بردارید.",
    "refusal.unknown_listing": "آگهی‌ای با شمارهٔ «{id}» نداریم.",
    "refusal.listing_gone": "این آگهی دیگر نیست. فروش رفته یا پایان یافته است.",
    "refusal.own_listing": "این آگهی خودتان است. می‌توانید آن را بردارید.",
    "refusal.not_own_listing": "تنها فروشنده می‌تواند آگهی را بردارد.",
    "refusal.gift_cap.trade":
      "خرید در سقف روزانهٔ هدیه حساب می‌شود. امروز {left, number} {currency} دیگر می‌توانید به بازیکنان بپردازید.",
    "refusal.gift_cap.listing":
      "این بها {amount, number} {currency} کمتر از ارزش آیتم‌هاست و هدیه حساب می‌شود. امروز {left, number} تای دیگر می‌توانید بدهید.",
    "refusal.unknown_trade": "معامله‌ای با شمارهٔ «{id}» نداریم.",
    "refusal.already_reversed.trade": "این معامله پیش‌تر برگشت خورده است.",
    "refusal.trade_stands":
      "{why, select, used {{player} دیگر همهٔ {item} را ندارد.} owned {{player} یک {item} دیگر دارد.} spent {{player} پول را خرج کرده است.} other {بازیکنِ این معامله حذف شده است.}} چیزی تغییر نکرد. می‌توانید بدهید یا بگیرید.",
  },
});
