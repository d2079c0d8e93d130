// What lies in the middle of the carpet.
import type { ReactNode } from "react";
import { CardBack, CardFace, useCardName, useStrings } from "guildhall/web";
import { suitOf, SUITS, type Card, type Suit } from "../../rules/cards.ts";
import type { Play, RoundResult } from "../../rules/round.ts";
import { rivalOf, teamOf, type Players, type Seat } from "../../rules/seats.ts";
import type { SeatView } from "../../rules/view.ts";
import { SuitMark } from "../art.tsx";
import { figures, placeOf } from "./places.ts";
import { strings } from "./strings.ts";
import "./middle.css";

interface TrickProps {
  plays: Play[];
  viewer: Seat;
  players: Players;
  names: string[];
  /** Set once the trick is full. */
  winner?: Seat;
  sweeping: boolean;
}

export function Trick({ plays, viewer, players, names, winner, sweeping }: TrickProps): ReactNode {
  const t = useStrings(strings);
  const nameOf = useCardName();
  return (
    <div
      className="hokm-trick"
      role="group"
      aria-label={t.say("trick")}
      aria-live="polite"
      data-place={placeOf(winner ?? viewer, viewer, players)}
      data-sweeping={sweeping}
    >
      {plays.map(({ seat, card }) => (
        <span
          key={card}
          data-place={placeOf(seat, viewer, players)}
          data-wins={winner === undefined ? undefined : seat === winner}
        >
          <CardFace card={card} />
          <span className="visually-hidden">
            {t.say("played", { player: names[seat] ?? "", card: nameOf(card) })}
          </span>
        </span>
      ))}
    </div>
  );
}

export function LastTrick({ match }: { match: SeatView }): ReactNode {
  const t = useStrings(strings);
  const nameOf = useCardName();
  if (!match.lastTrick) return null;
  const { plays, winner } = match.lastTrick;
  const label = `${t.say("lastTrick")}: ${t.list(plays.map(({ card }) => nameOf(card)))}`;
  return (
    <div className="hokm-last" role="img" aria-label={label}>
      {plays.map(({ seat, card }) => (
        <b
          key={card}
          data-place={placeOf(seat, match.seat, match.players)}
          data-wins={seat === winner}
        >
          {card.charAt(0).replace("T", "10")}
          <SuitMark suit={suitOf(card)} />
        </b>
      ))}
      <small>{t.say("lastTrick")}</small>
    </div>
  );
}

/** Cards go round until an ace turns up. The view tells only how many went, so the rest stay down. */
export function HakemDraw({ match: { draw, seat, players } }: { match: SeatView }): ReactNode {
  return (
    <div className="hokm-trick hokm-draw" aria-hidden>
      {Array.from({ length: draw.count }, (_, index) => (
        <span
          key={index}
          data-place={placeOf(draw.from + index, seat, players)}
          data-wins={index === draw.count - 1 || undefined}
          style={figures({ share: index / Math.max(draw.count, 6) })}
        >
          {index === draw.count - 1 ? <CardFace card={`A${draw.suit}`} /> : <CardBack />}
        </span>
      ))}
    </div>
  );
}

export function TrumpPicker({
  hand,
  onPick,
}: {
  hand: Card[];
  onPick: (suit: Suit) => void;
}): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="hokm-banner hokm-picker" role="group" aria-label={t.say("pick")}>
      <strong>{t.say("pick")}</strong>
      {SUITS.map((suit, index) => {
        const name = t.say("suit", { suit });
        const count = hand.filter((card) => suitOf(card) === suit).length;
        return (
          <button
            key={suit}
            type="button"
            autoFocus={index === 0}
            data-suit={suit}

            onClick={() => onPick(suit)}
          >
            <SuitMark suit={suit} />
            {name}
            {count > 0 && <small aria-hidden>{t.number(count)}</small>}
            <span className="visually-hidden">{t.say("held", { count })}</span>
          </button>
        );
      })}
    </div>
  );
}

export function TrumpBanner({ suit }: { suit: Suit }): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="hokm-banner hokm-named">
      <SuitMark suit={suit} />
      <strong>{t.say("trumpIs", { name: t.say("suit", { suit }) })}</strong>
    </div>
  );
}

interface Viewpoint {
  seat: Seat;
  players: Players;
}

export function RoundBanner({
  result,
  seat,
  players,
}: Viewpoint & { result: RoundResult }): ReactNode {
  const t = useStrings(strings);
  const { winner, tricks, points, kot, hakem } = result;
  const side = winner === teamOf(seat) ? "us" : "them";
  return (
    <div className="hokm-banner hokm-result" data-side={side}>
      {kot && <b className="hokm-kot">{t.say(winner === teamOf(hakem) ? "kot" : "hakemKot")}</b>}
      <strong>{t.say(side === "us" ? "roundWon" : "roundLost", { players })}</strong>
      <Scoreline of={tricks} seat={seat} players={players} />
      {t.say("points", { points, side, players })}
    </div>
  );
}

/** The points or tricks of both sides, with the seat's own first. */
export function Scoreline({
  of,
  seat,
  players,
}: Viewpoint & { of: readonly [number, number] }): ReactNode {
  const t = useStrings(strings);
  const team = teamOf(seat);
  return (
    <p className="hokm-scoreline">
      <span data-side="us">
        <small>{t.say("us", { players })}</small> {t.number(of[team])}
      </span>
      <span data-side="them">
        <small>{t.say("them", { players })}</small> {t.number(of[rivalOf(team)])}
      </span>
    </p>
  );
}
