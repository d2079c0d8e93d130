import type { ReactNode } from "react";
import { CardFace, useCardName, useStrings } from "guildhall/web";
import type { ReviewedMove } from "../../index.ts";
import { writeMove } from "../../rules/notation.ts";
import type { Move } from "../../rules/round.ts";
import { SuitMark } from "../art.tsx";
import { strings as tableStrings } from "../table/strings.ts";
import { strings } from "./strings.ts";

export const isBotsChoice = ({ played, best }: ReviewedMove): boolean =>
  writeMove(played) === writeMove(best);

function Pictured({ move, label, mark }: { move: Move; label: string; mark: string }): ReactNode {
  const words = useStrings(tableStrings);
  const nameOf = useCardName();
  return (
    <span className="hokm-pictured" data-mark={mark}>
      <small>{label}</small>
      {"card" in move && (
        <span role="img" aria-label={nameOf(move.card)}>
          <CardFace card={move.card} />
        </span>
      )}
      {"trump" in move && (
        <span role="img" aria-label={words.say("suit", { suit: move.trump })} data-trump-call>
          <SuitMark suit={move.trump} />
        </span>
      )}
    </span>
  );
}

/** The player's move beside the bot's, and what the difference was worth. `children` head it. */
export function Verdict({
  move,
  children,
}: {
  move: ReviewedMove;
  children?: ReactNode;
}): ReactNode {
  const t = useStrings(strings);
  const { played, best, chances, cost, mistake } = move;
  if (!chances) return <span className="dim">{t.say("forced")}</span>;
  if (isBotsChoice(move)) return <span className="hokm-agreed">{t.say("same")}</span>;
  const percents = { played: t.percent(chances.played / 100), best: t.percent(chances.best / 100) };
  return (
    <span className="hokm-compared">
      <Pictured move={played} label={t.say("played")} mark={mistake ? "mistake" : "next"} />
      <Pictured move={best} label={t.say(mistake ? "better" : "botsChoice")} mark="best" />
      <span>
        {children}
        {mistake ? <b>{t.say("cost", { cost })}</b> : <small>{t.say("close")}</small>}
        {mistake && chances.played < chances.best && <small>{t.say("chance", percents)}</small>}
      </span>
    </span>
  );
}
