import type { ReactNode } from "react";
import { useStrings } from "guildhall/web";
import type { Replay } from "../../index.ts";
import { teamOf, type Seat } from "../../rules/seats.ts";
import { Emblem } from "../art.tsx";
import { Scoreline } from "../table/Middle.tsx";
import { strings } from "./strings.ts";
import "./history.css";

/** How a match ended, where, when and against whom. `children` are tags. */
export function Heading(props: { match: Omit<Replay, "rounds">; children?: ReactNode }): ReactNode {
  const t = useStrings(strings);
  const { seat, seats, score, ending, league, mode, players, dailyScore, endedAt } = props.match;
  const team = teamOf(seat);
  const won = ending.winner === team;
  const where = league ? t.name("league", league) : t.say("mode", { mode });
  const rivals = seats.filter((_sitter, at) => teamOf(at as Seat) !== team);
  const outcome = won ? "won" : ending.forfeit ? "gaveUp" : "lost";
  return (
    <div className="hokm-heading" data-side={won || mode === "daily" ? "us" : "them"}>
      <Emblem won={won} isDaily={mode === "daily"} size={44} />
      <div>
        <p>
          <strong>
            {dailyScore === null ? t.say(outcome) : t.say("dailyScore", { score: dailyScore })}
          </strong>
          {props.children}
        </p>
        <small>{players === 2 ? t.say("twoPlayers", { mode: where }) : where}</small>
        <small className="dim">
          {t.say("against", { names: t.list(rivals.map(({ name }) => `\u2068${name}\u2069`)) })}
        </small>
        <small className="dim">{t.dateTime(endedAt)}</small>
      </div>
      <Scoreline of={score} seat={seat} players={players} />
    </div>
  );
}
