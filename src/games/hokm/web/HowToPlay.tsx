import type { ReactNode } from "react";
import { defineStrings, PlayingCard, useStrings } from "guildhall/web";
import "./how-to-play.css";

const strings = defineStrings({
  en: {
    hakem: "The hakem names the hokm",
    hakemText:
      "You play with the partner across from you. Whoever gets the first ace is hakem, looks at five cards, and names the trump suit: the hokm.",
    follow: "Follow suit",
    followText:
      "Play goes anticlockwise. Play the suit that was led if you have it. The highest card takes the trick and leads next; aces are high.",
    trump: "Or trump it",
    trumpText:
      "With none of that suit, play anything. Even the lowest hokm beats every card of another suit.",
    score: "Seven tricks take the round",
    scoreText:
      "A round is 1 point. Seven tricks to none is a kot: 2 points, or 3 against the hakem. The hakem stays until their team loses a round. A full match goes to 7.",
    two: "With two players",
    twoText:
      "After the hokm is named, the hakem discards three cards and the other player two. Then, in turn, look at the top card: keep it and burn the next, or burn it and take the next, until you both hold 13.",
    keys: "With a keyboard, the arrows move along your hand and Enter plays. Tap the carpet to cut a pause short.",
  },
  fa: {
    hakem: "حاکم حکم می‌کند",
    hakemText:
      "یار شما روبه‌رویتان نشسته است. هر کس اولین آس را بیاورد حاکم است؛ پنج برگ اول را می‌بیند و خال حکم را تعیین می‌کند.",
    follow: "از خال زمینه بیایید",
    followText:
      "بازی از سمت راست می‌چرخد. اگر خال زمینه را دارید باید همان را بیایید. برگ بالاتر دست را می‌گیرد و دست بعد را شروع می‌کند؛ آس از همه سر است.",
    trump: "یا ببُرید",
    trumpText:
      "اگر خال زمینه را ندارید، رد بدهید یا با حکم ببُرید. دولوی حکم هم از آس خال دیگر سر است.",
    score: "هفت دست، یک دور",
    scoreText:
      "هر دور ۱ امتیاز دارد. اگر حریف هیچ دستی نگیرد کوت است و ۲ امتیاز دارد؛ حاکم‌کوت ۳ امتیاز. حاکم تا وقتی نباخته حاکم می‌ماند. بازی کامل تا ۷ امتیاز است.",
    two: "حکم دونفره",
    twoText:
      "پس از تعیین حکم، حاکم سه برگ و حریف دو برگ می‌سوزاند. بعد به نوبت برگ رو را ببینید: یا نگهش دارید و بعدی را بسوزانید، یا بسوزانیدش و بعدی را بردارید، تا هر دو ۱۳ برگ داشته باشید.",
    keys: "با صفحه‌کلید، کلیدهای جهت بین ورق‌ها می‌روند و Enter ورق را می‌اندازد. برای رد کردن مکث‌ها روی فرش بزنید.",
  },
});

/** The last card of each picture is the one that counts. */
const LESSONS = [
  ["hakem", ["7C", "JD", "AS"]],
  ["follow", ["9H", "KH", "AH"]],
  ["trump", ["KD", "AD", "2S"]],
  ["score", [undefined, undefined, "7H"]],
  ["two", [undefined, undefined, "QS"]],
] as const;

export function HowToPlay(): ReactNode {
  const t = useStrings(strings);
  return (
    <>
      <ol className="hokm-lessons">
        {LESSONS.map(([id, cards]) => (
          <li key={id}>
            <span aria-hidden>
              {cards.map((card, index) => (
                <PlayingCard key={index} card={card} />
              ))}
            </span>
            <div>
              <strong>{t.say(id)}</strong>
              <p className="dim">{t.say(`${id}Text`)}</p>
            </div>
          </li>
        ))}
      </ol>
      <p className="dim">{t.say("keys")}</p>
    </>
  );
}
