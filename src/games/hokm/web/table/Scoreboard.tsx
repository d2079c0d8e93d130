import type { ReactNode } from "react";
import { useStrings } from "guildhall/web";
import { TRICKS_TO_WIN } from "../../rules/round.ts";
import { rivalOf, teamOf } from "../../rules/seats.ts";
import type { SeatView } from "../../rules/view.ts";
import { SuitMark } from "../art.tsx";
import { strings } from "./strings.ts";

function TeamScore({ match, side }: { match: SeatView; side: "us" | "them" }): ReactNode {
  const t = useStrings(strings);
  const team = side === "us" ? teamOf(match.seat) : rivalOf(teamOf(match.seat));
  const [points, tricks] = [match.score[team], match.tricks[team]];
  const name = t.say(side, { players: match.players });
  const label = t.say("tally", { side: name, points, tricks });
  return (
    <div className="hokm-tally" data-side={side} role="img" aria-label={label}>
      <span>{name}</span>
      <span className="hokm-points">
        <b key={points}>{t.number(points)}</b>
      </span>
      <span className="hokm-tricks">
        {Array.from({ length: TRICKS_TO_WIN }, (_, index) => (
          <i key={index} data-taken={index < tricks}>
            {index === tricks - 1 && t.number(tricks)}
          </i>
        ))}
      </span>
    </div>
  );
}

/** It stands apart from the points, beside which it would read as part of a score. */
export function Goal({ match: { target, round, rounds } }: { match: SeatView }): ReactNode {
  const t = useStrings(strings);
  return (
    <p className="hokm-goal">
      {rounds ? t.say("roundOf", { round, rounds }) : t.say("target", { target })}
    </p>
  );
}

export function Scoreboard({ match }: { match: SeatView }): ReactNode {
  const t = useStrings(strings);
  const name = match.trump && t.say("suit", { suit: match.trump });
  return (
    <>
      <TeamScore match={match} side="us" />
      <div
        key={name}
        className="hokm-trump"
        role="img"
        aria-label={name ? t.say("trumpIs", { name }) : t.say("noTrump")}
      >
        <small>{t.say("hokm")}</small>
        {match.trump ? <SuitMark suit={match.trump} /> : <b>…</b>}
      </div>
      <TeamScore match={match} side="them" />
    </>
  );
}
