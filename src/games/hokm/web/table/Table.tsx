import { useEffect, useEffectEvent, type ReactNode } from "react";
import { Button, playSound, useStrings } from "guildhall/web";
import { seatsOf, type Seat as SeatNumber } from "../../rules/seats.ts";
import type { SeatView } from "../../rules/view.ts";
import { Toranj } from "../art.tsx";
import { Hand } from "./Hand.tsx";
import { Menu } from "./Menu.tsx";
import { HakemDraw, LastTrick, RoundBanner, Trick, TrumpBanner, TrumpPicker } from "./Middle.tsx";
import { placeOf, sideOf } from "./places.ts";
import { Goal, Scoreboard } from "./Scoreboard.tsx";
import { Seat, type Clock, type Sitter } from "./Seat.tsx";
import { useShow } from "./show.ts";
import { ledSuit, statusOf } from "./status.ts";
import { KeepOrBurn, Stock } from "./Stock.tsx";
import { strings } from "./strings.ts";
import { useTurn, type OnMove } from "./turn.ts";
import "./table.css";

interface TableProps {
  match: SeatView;
  /** By seat. */
  sitters: Sitter[];
  clock?: Clock;
  onMove: OnMove;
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
  const { seat: own, turn, trump, players, phase, twoPlayer } = match;
  const names = sitters.map(({ name }) => name);

  const showsTurn = settled || scene === "card";
  const ownTurn = useTurn(match, showsTurn && turn === live.turn && live.toAct === own, onMove);
  const { isOpen: isOwnTurn, raised, sent, discards, send } = ownTurn;
  // A card is laid at once, and comes back if the move fails.
  const laid = sent && "card" in sent ? sent.card : undefined;

  useEffect(() => {
    if (isOwnTurn) playSound("turn");
  }, [isOwnTurn]);
  const settle = useEffectEvent(() => settled && onSettled?.());
  useEffect(() => void settle(), [settled, turn]);

  const isFindingHakem = scene === "draw";
  const isFull = match.trick.length === players;
  const seatAt = (seat: SeatNumber): ReactNode => (
    <Seat
      key={seat}
      face={sitters[seat] as Sitter}
      place={placeOf(seat, own, players)}
      side={sideOf(seat, own)}
      isHakem={!isFindingHakem && seat === match.hakem}
      isActing={showsTurn && seat === match.toAct}
      clock={turn === live.turn ? props.clock : undefined}
      cards={isFindingHakem ? 0 : match.cardsLeft[seat]}
    >
      {props.stickerOf?.(seat)}
    </Seat>
  );
  const hand = isFindingHakem ? [] : match.hand.filter((card) => card !== laid);
  const slipped = isOwnTurn && ownTurn.slipped === true;

  function prompt(): string {
    if (slipped) return t.say("mustFollow", { name: ledSuit(t, show) ?? "" });
    return phase === "play" && raised.length > 0 ? t.say("tapAgain") : statusOf(t, show, names);
  }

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
          {seatsOf(players).map((seat) => seat !== own && seatAt(seat))}
          <Goal match={match} />
          {isFindingHakem && <HakemDraw match={match} />}
          <Trick
            key={`${match.round}.${match.tricks.join()}`}
            plays={laid ? [...match.trick, { seat: own, card: laid }] : match.trick}
            viewer={own}
            players={players}
            names={names}
            winner={isFull ? match.lastTrick?.winner : undefined}
            sweeping={scene === "sweep"}
          />
          {isOwnTurn && !trump && (
            <TrumpPicker hand={hand} onPick={(suit) => send({ trump: suit })} />
          )}
          {twoPlayer && showsTurn && (phase === "discard" || phase === "draw") && (
            <Stock size={twoPlayer.stock} offered={isOwnTurn ? twoPlayer.offered : null}>
              {isOwnTurn && phase === "draw" && <KeepOrBurn onChoose={(keep) => send({ keep })} />}
              {isOwnTurn && phase === "discard" && (
                <Button
                  variant="primary"
                  data-discard
                  disabled={raised.length < discards}
                  onClick={() => send({ discard: raised })}
                >
                  {t.say("discardThese", { chosen: raised.length, count: discards })}
                </Button>
              )}
            </Stock>
          )}
          {scene === "trump" && trump && <TrumpBanner suit={trump} />}
          {match.roundResult && (
            <RoundBanner result={match.roundResult} seat={own} players={match.players} />
          )}
          {props.notice}
        </div>
        <div className="hokm-own">
          {seatAt(own)}
          <p role="status" data-own-turn={isOwnTurn} data-slipped={slipped}>
            {prompt()}
          </p>
          {props.stickerButton}
        </div>
        <Hand
          key={match.round}
          cards={hand}
          unseen={isFindingHakem ? 0 : match.cardsLeft[own] - match.hand.length}
          trump={trump}
          legal={ownTurn.choosable}
          raised={raised}
          onChoose={ownTurn.choose}
        />
      </div>
      {settled && match.phase === "over" && props.ending}
    </section>
  );
}
