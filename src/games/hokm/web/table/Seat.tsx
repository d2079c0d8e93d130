import type { ReactNode } from "react";
import { CardBack, useCountdown, useStrings } from "guildhall/web";
import type { Face } from "../../index.ts";
import { rankOf } from "../../rules/ranks.ts";
import { Crown, Likeness } from "../art.tsx";
import { figures } from "./places.ts";
import { useRanks } from "../ranks.ts";
import { strings } from "./strings.ts";
import "./seat.css";

const URGENT_SECONDS = 5;

export interface Clock {
  deadline: string;
  seconds: number;
}

function TurnClock({ deadline, seconds }: Clock): ReactNode {
  const t = useStrings(strings);
  const left = Math.min(useCountdown(deadline), Math.ceil(seconds));
  return (
    <span
      className="hokm-clock"
      role="timer"
      data-urgent={left <= URGENT_SECONDS}
      style={figures({ clock: left / seconds })}
    >
      <b>{t.number(left)}</b>
    </span>
  );
}

/** As much of a player as a seat shows. A game with no connection has no ratings. */
export type Sitter = Pick<Face, "name" | "bot"> & Partial<Face>;

interface SeatProps {
  face: Sitter;
  place: string;
  side: string;
  isHakem: boolean;
  isActing: boolean;
  clock: Clock | undefined;
  cards: number;
  /** A sticker that they have just sent. */
  children?: ReactNode;
}

export function Seat(props: SeatProps): ReactNode {
  const { face, place, side, isHakem, isActing, clock, cards, children } = props;
  const t = useStrings(strings);
  const ranks = useRanks();
  const isOwn = place === "bottom";
  return (
    <div
      className="hokm-seat"
      role="group"
      aria-label={face.name}
      data-place={place}
      data-side={side}
      data-acting={isActing}
    >
      <div className="hokm-seat-face">
        {!isOwn && (
          <span className="hokm-seat-cards">
            {Array.from({ length: cards }, (_, index) => (
              <span key={index} style={figures({ index, along: index - (cards - 1) / 2 })}>
                <CardBack item={face.cardBack} />
              </span>
            ))}
          </span>
        )}
        <Likeness avatar={face.avatar} image={face.image} />
        {isActing && clock && <TurnClock {...clock} />}
        {isHakem && <Crown label={t.say("hakem")} />}
        {(face.bot || face.away) && <small>{t.say(face.bot ? "bot" : "away")}</small>}
      </div>
      {!isOwn && (
        <p className="hokm-seat-name">
          <bdi>{face.name}</bdi>
          {face.title && <small>{t.name("item", face.title)}</small>}
          {face.rating !== undefined && (
            <small style={{ color: rankOf(face.rating, ranks).color }}>
              {t.number(face.rating)}
            </small>
          )}
        </p>
      )}
      {children}
    </div>
  );
}
