import { useMemo, type ReactNode } from "react";
import { Button, useCardName, useStrings } from "guildhall/web";
import type { Replay, ReviewedMove } from "../../index.ts";
import { positionsOf } from "../../rules/replay.ts";
import { resultOf, seatToAct, type Move, type Round } from "../../rules/round.ts";
import { teamOf } from "../../rules/seats.ts";
import { strings as tableStrings } from "../table/strings.ts";
import { OpenTable } from "./OpenTable.tsx";
import { strings } from "./strings.ts";
import { Verdict } from "./Verdict.tsx";
import "./replay.css";

/** Just before a move. Both count from 0. */
export interface Position {
  round: number;
  move: number;
}

export const START: Position = { round: 0, move: 0 };

/** Who took a round, if it was played to its end. */
function takerOf({ seat }: Replay, round: Round | undefined): "us" | "them" | "none" {
  const result = round && resultOf(round);
  return !result ? "none" : result.winner === teamOf(seat) ? "us" : "them";
}

function useCaption(match: Replay, round: Round, next: Move | undefined): string {
  const t = useStrings(strings);
  const words = useStrings(tableStrings);
  const nameOf = useCardName();
  const result = resultOf(round);
  if (result) return t.say("roundEnd", { side: takerOf(match, round), points: result.points });
  if (!next) return t.say("givenUp");
  const player = match.seats[seatToAct(round)]?.name ?? "";
  if ("card" in next) return t.say("toPlay", { player, card: nameOf(next.card) });
  if ("trump" in next)
    return t.say("toName", { player, suit: words.say("suit", { suit: next.trump }) });
  if ("discard" in next)
    return t.say("toDiscard", { player, cards: t.list(next.discard.map(nameOf)) });
  return t.say(next.keep ? "toKeep" : "toBurn", { player, card: nameOf(round.stock[0]) });
}

interface ReplayerProps {
  match: Replay;
  at: Position;
  onMove: (position: Position) => void;
  reviewed?: ReviewedMove[];
}

/** Steps through a finished match. The browser plays the recorded moves by the same rules. */
export function Replayer({ match, at, onMove, reviewed = [] }: ReplayerProps): ReactNode {
  const t = useStrings(strings);
  const rounds = useMemo(
    () => match.rounds.map((each) => positionsOf(each, match.players)),
    [match],
  );
  const lastOf = (round: number): number => (rounds[round]?.length ?? 0) - 1;
  const round = rounds[at.round]?.[at.move] as Round;
  const next = match.rounds[at.round]?.moves[at.move];
  const verdict = reviewed.find(({ round: index, move }) => index === at.round && move === at.move);

  function step(by: 1 | -1): void {
    const [move, beyond] = [at.move + by, at.round + by];
    if (move >= 0 && move <= lastOf(at.round)) onMove({ ...at, move });
    else if (rounds[beyond]) onMove({ round: beyond, move: by > 0 ? 0 : lastOf(beyond) });
  }

  return (
    <section className="hokm-replay" aria-label={t.say("replay")}>
      <div className="hokm-replay-rounds" role="group" aria-label={t.say("rounds")}>
        {rounds.map((positions, index) => {
          const side = takerOf(match, positions.at(-1));
          return (
            <button
              key={index}
              type="button"
              data-side={side}
              aria-label={t.say("round", { round: index + 1, side })}
              aria-pressed={index === at.round}
              onClick={() => onMove({ round: index, move: 0 })}
            >
              {t.number(index + 1)}
              <small>{{ us: "✓", them: "✕", none: "" }[side]}</small>
            </button>
          );
        })}
      </div>
      <OpenTable match={match} round={round} next={next} verdict={verdict} />
      <div className="hokm-replay-steps">
        <Button data-repeatable onClick={() => step(-1)}>
          {t.say("back")}
        </Button>
        <input
          type="range"
          aria-label={t.say("position")}
          max={lastOf(at.round)}
          value={at.move}
          onChange={({ target }) => onMove({ ...at, move: target.valueAsNumber })}
        />
        <Button variant="primary" data-repeatable onClick={() => step(1)}>
          {t.say("forward")}
        </Button>
      </div>
      <div className="hokm-replay-caption" role="status">
        <strong>{useCaption(match, round, next)}</strong>
        {verdict && <Verdict move={verdict} />}
      </div>
    </section>
  );
}
