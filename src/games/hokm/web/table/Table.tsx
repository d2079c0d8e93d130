import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { playSound, useStrings } from "guildhall/web";
import type { Card } from "../../rules/cards.ts";
import type { Move } from "../../rules/round.ts";
import { seatAfter, type Seat as SeatNumber } from "../../rules/seats.ts";
import type { SeatView } from "../../rules/view.ts";
import { Toranj } from "../art.tsx";
import { Hand } from "./Hand.tsx";
import { Menu } from "./Menu.tsx";
import { HakemDraw, LastTrick, RoundBanner, Trick, TrumpBanner, TrumpPicker } from "./Middle.tsx";
import { placeOf, sideOf } from "./places.ts";
import { Scoreboard } from "./Scoreboard.tsx";
import { Seat, type Clock, type Sitter } from "./Seat.tsx";
import { useShow } from "./show.ts";
import { ledSuit, statusOf } from "./status.ts";
import { strings } from "./strings.ts";
import "./table.css";

interface TableProps {
  match: SeatView;
  /** By seat. */
  sitters: Sitter[];
  clock?: Clock;
  /** Gives false if the move was not made. */
  onMove: (move: Move, turn: number) => Promise<boolean> | boolean;
  /** Called once all that has happened has been shown. */
  onSettled?: () => void;
  exits: ReactNode;
  flag: ReactNode;
  stickerButton?: ReactNode;
  stickerOf?: (seat: SeatNumber) => ReactNode;
  /** Lies over the top of the carpet. */
  notice?: ReactNode;
  /** Shown after the last card of the match has been seen. */
  ending: ReactNode;
}

/** A match as one seat sees it. It knows nothing of where the match is being run. */
export function Table(props: TableProps): ReactNode {
  const { match: live, sitters, onMove, onSettled } = props;
  const t = useStrings(strings);
  const show = useShow(live);
  const { match, scene, settled } = show;
  const { seat: own, turn, trump } = match;
  const names = sitters.map(({ name }) => name);

  // A card is laid at once, and comes back if the move fails.
  const [sent, setSent] = useState<{ turn: number; move: Move }>();
  const [slip, setSlip] = useState<{ turn: number; words: string }>();
  const pending = sent?.turn === turn ? sent.move : undefined;
  const laid = pending && "card" in pending ? pending.card : undefined;
  const isPlain = settled || scene === "card";
  const isOwnTurn = isPlain && turn === live.turn && live.toAct === own && !pending;

  async function send(move: Move): Promise<void> {
    setSent({ turn, move });
    if (!(await onMove(move, turn))) setSent((last) => (last?.turn === turn ? undefined : last));
  }

  function choose(card: Card): void {
    if (isOwnTurn && match.legal.includes(card)) return void send({ card });
    if (!isOwnTurn || !trump) return;
    playSound("refuse");
    setSlip({ turn, words: t.say("mustFollow", { name: ledSuit(t, show) ?? "" }) });
  }

  useEffect(() => {
    if (isOwnTurn) playSound("turn");
  }, [isOwnTurn]);
  const settle = useEffectEvent(() => settled && onSettled?.());
  useEffect(() => void settle(), [settled, turn]);

  const isDrawing = scene === "draw";
  const isFull = match.trick.length === 4;
  const seatAt = (seat: SeatNumber): ReactNode => (
    <Seat
      key={seat}
      face={sitters[seat] as Sitter}
      place={placeOf(seat, own)}
      side={sideOf(seat, own)}
      isHakem={!isDrawing && seat === match.hakem}
      isActing={isPlain && seat === match.toAct}
      clock={turn === live.turn ? props.clock : undefined}
      cards={isDrawing ? 0 : match.cardsLeft[seat]}
    >
      {props.stickerOf?.(seat)}
    </Seat>
  );
  const hand = isDrawing ? [] : match.hand.filter((card) => card !== laid);
  const slipped = isOwnTurn && slip?.turn === turn;

  return (
    <section className="hokm-table" aria-label={t.say("table")} data-scene={scene} data-turn={turn}>
      <h1 className="visually-hidden">{t.say("table")}</h1>
      <div className="hokm-layout">
        <header className="hokm-top">
          <Menu>{props.exits}</Menu>
          <Scoreboard match={match} />
          {props.flag}
        </header>
        <div className="hokm-carpet hokm-field" onClick={show.skip}>
          <Toranj />
          {!isFull && <LastTrick match={match} />}
          {[1, 2, 3].map((steps) => seatAt(seatAfter(own, steps)))}
          {isDrawing && <HakemDraw match={match} />}
          <Trick
            key={`${match.round}.${match.tricks.join()}`}
            plays={laid ? [...match.trick, { seat: own, card: laid }] : match.trick}
            viewer={own}
            names={names}
            winner={isFull ? match.lastTrick?.winner : undefined}
            sweeping={scene === "sweep"}
          />
          {isOwnTurn && !trump && (
            <TrumpPicker hand={hand} onPick={(suit) => void send({ trump: suit })} />
          )}
          {scene === "trump" && trump && <TrumpBanner suit={trump} />}
          {match.roundResult && <RoundBanner result={match.roundResult} viewer={own} />}
          {props.notice}
        </div>
        <div className="hokm-own">
          {seatAt(own)}
          <p role="status" data-own-turn={isOwnTurn} data-slipped={slipped}>
            {slipped ? slip.words : statusOf(t, show, names)}
          </p>
          {props.stickerButton}
        </div>
        <Hand
          key={match.round}
          cards={hand}
          unseen={isDrawing ? 0 : match.cardsLeft[own] - match.hand.length}
          trump={trump}
          legal={isOwnTurn ? match.legal : []}
          onChoose={choose}
        />
      </div>
      {settled && match.phase === "over" && props.ending}
    </section>
  );
}
