import type { ReactNode } from "react";
import { CardFace, useCardName, useStrings } from "guildhall/web";
import type { Replay, ReviewedMove } from "../../index.ts";
import { sorted, type Card } from "../../rules/cards.ts";
import { playsOf, seatToAct, stageOf, tricksOf, type Move, type Round } from "../../rules/round.ts";
import { seatsOf } from "../../rules/seats.ts";
import { Crown, Likeness, SuitMark, Toranj } from "../art.tsx";
import { Scoreline } from "../table/Middle.tsx";
import { placeOf, sideOf } from "../table/places.ts";
import { strings as tableStrings } from "../table/strings.ts";
import { strings } from "./strings.ts";

interface OpenTableProps {
  match: Replay;
  round: Round;
  /** The move that follows, if one does. */
  next: Move | undefined;
  verdict: ReviewedMove | undefined;
}

const cardsOf = (move: Move | undefined): Card[] =>
  !move ? [] : "card" in move ? [move.card] : "discard" in move ? move.discard : [];

function OpenCard({ card, mark, place }: { card: Card; mark?: string; place?: string }): ReactNode {
  return (
    <span role="img" aria-label={useCardName()(card)} data-mark={mark} data-place={place}>
      <CardFace card={card} />
    </span>
  );
}

/** The trick that is being played, else the one just taken, else the top of the stock. */
function Centre({
  match: { seat: own, players },
  round,
}: Omit<OpenTableProps, "next" | "verdict">): ReactNode {
  const taken = round.trick.cards.length === 0 ? round.taken.at(-1) : undefined;
  return (
    <div className="hokm-open-trick">
      {stageOf(round) === "draw" && <OpenCard card={round.stock[0] as Card} mark="next" />}
      {playsOf(taken ?? round.trick, players).map(({ seat, card }) => (
        <OpenCard
          key={card}
          card={card}
          place={placeOf(seat, own, players)}
          mark={taken && (taken.winner === seat ? "next" : "beaten")}
        />
      ))}
    </div>
  );
}

/** One moment of a round, with every hand face up. */
export function OpenTable({ match, round, next, verdict }: OpenTableProps): ReactNode {
  const t = useStrings(strings);
  const words = useStrings(tableStrings);
  const { seat: own, players, seats } = match;
  const { trump } = round;
  const tricks = tricksOf(round);

  function markOf(card: Card): string | undefined {
    if (cardsOf(next).includes(card)) return verdict?.mistake ? "mistake" : "next";
    return cardsOf(verdict?.best).includes(card) ? "best" : undefined;
  }

  return (
    <div className="hokm-carpet hokm-open">
      <Toranj />
      <span
        className="hokm-open-trump"
        role="img"
        aria-label={
          trump
            ? words.say("trumpIs", { name: words.say("suit", { suit: trump }) })
            : words.say("noTrump")
        }
      >
        <small>{words.say("hokm")}</small>
        {trump ? <SuitMark suit={trump} /> : "…"}
      </span>
      <Scoreline of={tricks} seat={own} players={players} />
      {seatsOf(players).map((seat) => (
        <div
          key={seat}
          className="hokm-open-seat"
          role="group"
          aria-label={t.say("handOf", { player: seats[seat]?.name ?? "" })}
          data-place={placeOf(seat, own, players)}
          data-side={sideOf(seat, own)}
        >
          <p data-acting={next && seat === seatToAct(round)}>
            <Likeness avatar={seats[seat]?.avatar} />
            <bdi>{seats[seat]?.name}</bdi>
            {seat === round.hakem && <Crown label={words.say("hakem")} />}
          </p>
          <div>
            {sorted(round.hands[seat]).map((card) => (
              <OpenCard key={card} card={card} mark={markOf(card)} />
            ))}
          </div>
        </div>
      ))}
      <Centre match={match} round={round} />
    </div>
  );
}
