import type { Words } from "guildhall/web";
import { suitOf } from "../../rules/cards.ts";
import { discardsOf } from "../../rules/drawing.ts";
import { partnerOf, teamOf } from "../../rules/seats.ts";
import type { Beat } from "./beats.ts";
import type { strings } from "./strings.ts";

type TableWords = Words<keyof typeof strings.en>;

/** The name of the suit that was led, if any was. */
export function ledSuit(t: TableWords, { match }: Beat): string | undefined {
  const [led] = match.trick;
  return led && t.say("suit", { suit: suitOf(led.card) });
}

/** One line on what is happening, or on what the player should do. */
export function statusOf(t: TableWords, beat: Beat, names: string[]): string {
  const { seat, hakem, toAct, trump, lastTrick, roundResult, trick, hand, players, phase } =
    beat.match;
  const of = (other: number): { player: string } => ({ player: names[other] ?? "" });
  if (beat.scene === "draw") return t.say("firstAce");
  if (beat.scene === "deal")
    return hakem === seat ? t.say("youAreHakem") : t.say("isHakem", of(hakem));
  if (beat.scene === "trump" && trump)
    return t.say("trumpIs", { name: t.say("suit", { suit: trump }) });
  if (lastTrick && trick.length === players) {
    return lastTrick.winner === seat ? t.say("youTake") : t.say("takes", of(lastTrick.winner));
  }
  if (roundResult)
    return t.say(roundResult.winner === teamOf(seat) ? "roundWon" : "roundLost", { players });
  if (toAct === null) return "";
  if (!trump) {
    if (toAct === seat) return t.say("pick");
    return toAct === partnerOf(seat) ? t.say("blind") : t.say("naming", of(toAct));
  }
  if (phase === "discard" && toAct === seat)
    return t.say("discard", { count: discardsOf(seat, hakem) });
  if (phase === "draw" && toAct === seat) return t.say("offer");
  if (toAct !== seat) return t.say(phase === "play" ? "waiting" : "drawing", of(toAct));

  const [led] = trick;
  if (!led) return t.say("lead");
  const canFollow = hand.some((card) => suitOf(card) === suitOf(led.card));
  return canFollow ? t.say("follow", { name: ledSuit(t, beat) ?? "" }) : t.say("free");
}
