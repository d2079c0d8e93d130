import { useState } from "react";
import { playSound } from "guildhall/web";
import type { Card } from "../../rules/cards.ts";
import { discardsOf } from "../../rules/drawing.ts";
import type { Move } from "../../rules/round.ts";
import type { SeatView } from "../../rules/view.ts";
import { useRaisesFirst } from "./TapSetting.tsx";

/** Gives false if the move was not made. */
export type OnMove = (move: Move, turn: number) => Promise<boolean> | boolean;

interface Progress {
  turn: number;
  raised: Card[];
  /** The last card that was tapped does not follow suit. */
  slipped?: boolean;
  sent?: Move;
}

export interface Turn extends Progress {
  /** The player may move, and has not yet. */
  isOpen: boolean;
  /** The cards that a tap does something with. */
  choosable: Card[];
  /** How many cards to discard, in a turn for that. */
  discards: number;
  /** A key is never pressed on the wrong card, so it plays at once. */
  choose: (card: Card, byKey: boolean) => void;
  send: (move: Move) => void;
}

/** What the player has done so far in a turn. It all lapses when the turn moves on. */
export function useTurn(match: SeatView, isOwn: boolean, onMove: OnMove): Turn {
  const { turn, phase } = match;
  const raisesFirst = useRaisesFirst();
  const [last, setProgress] = useState<Progress>();
  const progress = last?.turn === turn ? last : { turn, raised: [] };
  const { raised } = progress;
  const isOpen = isOwn && !progress.sent;
  const discards = phase === "discard" ? discardsOf(match.seat, match.hakem) : 0;

  async function send(move: Move): Promise<void> {
    setProgress({ turn, raised: [], sent: move });
    if (await onMove(move, turn)) return;
    setProgress((now) => (now?.turn === turn ? undefined : now));
  }

  function raise(cards: Card[]): void {
    playSound("tap");
    setProgress({ turn, raised: cards });
    // The app drops a quick second press, unless something was picked in between.
    dispatchEvent(new Event("input"));
  }

  function choose(card: Card, byKey: boolean): void {
    if (!isOpen) return;
    if (phase === "discard") {
      const others = raised.filter((each) => each !== card);
      raise(raised.includes(card) ? others : [...others, card].slice(-discards));
    } else if (match.legal.includes(card)) {
      if (raisesFirst && !byKey && !raised.includes(card)) raise([card]);
      else void send({ card });
    } else if (phase === "play") {
      playSound("refuse");
      setProgress({ turn, raised: [], slipped: true });
    }
  }

  const choosable = !isOpen ? [] : phase === "discard" ? match.hand : match.legal;
  return { ...progress, isOpen, choosable, discards, choose, send: (move) => void send(move) };
}
