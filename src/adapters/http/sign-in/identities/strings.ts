import { defineStrings } from "../../../../engine/index.ts";

export const strings = defineStrings({
  en: {
    "refusal.unknown_sign_in_provider":
      "This server has no such sign-in with “{provider}”. Its owner sets up the providers.",
    "refusal.provider_unavailable.sign_in":
      "{provider} did not answer as it should, so nothing was changed. Try again in a moment.",
    "refusal.credential_rejected": "That sign-in was not accepted.",
    "refusal.credential_rejected.issuer": "That token is from another issuer than the one named.",
    "refusal.credential_rejected.audience":
      "That token was made for another app: its audience is not one that this server lists.",
    "refusal.credential_rejected.signature": "That token’s signature is not its issuer’s.",
    "refusal.credential_rejected.expired": "That token has expired. Get a new one.",
    "refusal.credential_rejected.malformed": "That is not a valid ID token.",
    "refusal.credential_rejected.ticket":
      "Steam refused that ticket. It may have expired, or be for another game.",
    "refusal.credential_rejected.banned": "That Steam account is banned from this game.",
    "refusal.credential_rejected.declined": "The sign-in was cancelled, and nothing was changed.",
    "refusal.credential_rejected.visit":
      "This sign-in has expired, was used, or began in another browser. Start it again.",
    "refusal.credential_rejected.paused":
      "This way of signing in is paused, because the password was changed. Sign in with the password, and resume it in Settings.",
    "refusal.unknown_identity": "No player here signs in that way. Check it for a typing mistake.",
    "refusal.not_in_discord_server":
      "This hall belongs to a Discord server that your Discord account is not in. Join the server, and try again.",
    "refusal.identity_taken":
      "That sign-in belongs to another player, and players are never merged. Sign in with it to play as them.",
    "refusal.identity_taken.discord":
      "That Discord account has a player here already, if only from chatting, and players are never merged. Sign in with Discord to play as them. To keep this player too, first save it with a username and password in Settings.",
    "refusal.provider_linked": "Another account of that kind is linked to this player already.",
    "refusal.too_many_identities":
      "A player can link {limit, number} devices and accounts at most. Unlink one first.",
    "refusal.discord_link_not_allowed":
      "Discord can’t be linked from a sign-in that came from an API key with limited scopes.",
    "refusal.last_identity": "That is your only way to sign in. Add another before you remove it.",
    "refusal.identity_permanent":
      "Discord stays linked, since your roles and rewards in the server follow it.",
    "refusal.invalid_identity":
      "Send exactly one of: device; provider with idToken; ticket; proof; or identity.",
    "refusal.invalid_identity_choice":
      "Several devices are linked. Send the id of one as “identity”.",
  },
  fa: {
    "refusal.unknown_sign_in_provider":
      "این سرور چنین ورودی با «{provider}» ندارد. راه‌های ورود را صاحب سرور برپا می‌کند.",
    "refusal.provider_unavailable.sign_in":
      "\u2068{provider}\u2069 پاسخ درستی نداد و چیزی تغییر نکرد. کمی بعد دوباره امتحان کنید.",
    "refusal.credential_rejected": "این ورود پذیرفته نشد.",
    "refusal.credential_rejected.issuer": "این توکن را صادرکنندهٔ دیگری داده است.",
    "refusal.credential_rejected.audience": "این توکن برای برنامهٔ دیگری ساخته شده است.",
    "refusal.credential_rejected.signature": "امضای این توکن از صادرکننده‌اش نیست.",
    "refusal.credential_rejected.expired": "این توکن منقضی شده است. توکن تازه بگیرید.",
    "refusal.credential_rejected.malformed": "این یک توکن شناسایی معتبر نیست.",
    "refusal.credential_rejected.ticket":
      "استیم این بلیت را نپذیرفت. شاید منقضی شده یا برای بازی دیگری است.",
    "refusal.credential_rejected.banned": "این حساب استیم از این بازی محروم شده است.",
    "refusal.credential_rejected.declined": "ورود لغو شد و چیزی تغییر نکرد.",
    "refusal.credential_rejected.visit":
      "این ورود منقضی یا مصرف شده، یا در مرورگر دیگری آغاز شده است. از نو شروع کنید.",
    "refusal.credential_rejected.paused":
      "این راه ورود متوقف است، چون گذرواژه عوض شده. با گذرواژه وارد شوید و آن را در تنظیمات دوباره فعال کنید.",
    "refusal.unknown_identity":
      "اینجا بازیکنی با این راه ورود نداریم. ببینید آن را درست نوشته‌اید.",
    "refusal.not_in_discord_server":
      "این تالار مال سرور دیسکوردی است که حساب دیسکوردتان در آن نیست. عضو سرور شوید و دوباره امتحان کنید.",
    "refusal.identity_taken":
      "این راه ورود مال بازیکن دیگری است و بازیکن‌ها با هم ادغام نمی‌شوند. برای بازی با او، از همان راه وارد شوید.",
    "refusal.identity_taken.discord":
      "این حساب دیسکورد اینجا بازیکنی دارد، حتی اگر فقط گپ زده باشد، و بازیکن‌ها با هم ادغام نمی‌شوند. برای بازی با او، با دیسکورد وارد شوید. برای اینکه بازیکن فعلی هم بماند، اول در تنظیمات برایش نام کاربری و گذرواژه بگذارید.",
    "refusal.provider_linked": "حساب دیگری از همین نوع به این بازیکن وصل است.",
    "refusal.too_many_identities":
      "هر بازیکن حداکثر {limit, number} دستگاه و حساب می‌تواند وصل کند. اول یکی را جدا کنید.",
    "refusal.discord_link_not_allowed":
      "با ورودی که از یک کلید API با دسترسی محدود آمده است نمی‌شود دیسکورد را وصل کرد.",
    "refusal.last_identity": "این تنها راه ورود شماست. پیش از برداشتنش راه دیگری بیفزایید.",
    "refusal.identity_permanent":
      "دیسکورد وصل می‌ماند، چون نقش‌ها و پاداش‌هایتان در سرور به آن بسته است.",
    "refusal.invalid_identity":
      "فقط یکی از این‌ها را بفرستید: device، یا provider همراه idToken، یا ticket، یا proof، یا identity.",
    "refusal.invalid_identity_choice": "چند دستگاه وصل است. شناسهٔ یکی را در «identity» بفرستید.",
  },
});
