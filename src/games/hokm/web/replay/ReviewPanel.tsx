import type { ReactNode } from "react";
import { FeatureButton, Panel, ProgressBar, useCommand, useStrings } from "guildhall/web";
import type { Reply } from "guildhall/web";
import type { Replay, Review, ReviewedMove } from "../../index.ts";
import type { Position } from "./Replayer.tsx";
import { strings } from "./strings.ts";
import { isBotsChoice, Verdict } from "./Verdict.tsx";
import "./review.css";

export const REVIEW = "GET /v1/players/{id}/hokm/matches/{match}/review";

interface FindingsProps {
  match: Replay;
  review: Review;
  at: Position;
  onShow: (position: Position) => void;
}

/** From 1, and 0 for the naming of trump. */
function trickOf({ rounds, players }: Replay, { round, move, played }: ReviewedMove): number {
  const laid = rounds[round]?.moves.slice(0, move).filter((each) => "card" in each).length ?? 0;
  return "card" in played ? Math.floor(laid / players) + 1 : 0;
}

function Findings({ match, review: { moves, mistakes }, at, onShow }: FindingsProps): ReactNode {
  const t = useStrings(strings);
  const choices = moves.filter(({ chances }) => chances);
  if (choices.length === 0) return <p className="dim">{t.say("nothing")}</p>;
  const same = choices.filter(isBotsChoice).length;
  const agreed = t.say("agreed", { same, choices: choices.length });

  function show({ round, move }: ReviewedMove): void {
    onShow({ round, move });
    // The replay grows by its verdict first.
    requestAnimationFrame(() => document.querySelector(".hokm-replay")?.scrollIntoView());
  }

  return (
    <>
      <p>{agreed}</p>
      <ProgressBar label={agreed} value={same} max={choices.length} color="#6fe3c8" />
      <h3>{t.say(mistakes.length > 0 ? "costliest" : "flawless")}</h3>
      {mistakes.length > 0 && (
        <ol className="hokm-mistakes">
          {mistakes.map((mistake) => (
            <li key={`${mistake.round}.${mistake.move}`}>
              <button
                type="button"
                aria-current={mistake.round === at.round && mistake.move === at.move}
                onClick={() => show(mistake)}
              >
                <Verdict move={mistake}>
                  <strong>
                    {t.say("where", { round: mistake.round + 1, trick: trickOf(match, mistake) })}
                  </strong>
                </Verdict>
              </button>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

export function ReviewPanel(
  props: FindingsProps & { id: string; review: Reply<typeof REVIEW> },
): ReactNode {
  const t = useStrings(strings);
  const ask = useCommand("POST /v1/players/{id}/hokm/matches/{match}/review", { stale: [REVIEW] });
  const { status, done, total, left } = props.review;
  const progress = done === 0 ? t.say("queued") : t.say("progress", { done, total });
  return (
    <Panel title={t.say("review")} icon="magnifying-glass" color="#7db8ff">
      <div className="hokm-review">
        {status === "none" && (
          <>
            <p className="dim">{t.say("reviewText")}</p>
            <FeatureButton
              feature="hokm"
              variant="primary"
              pending={ask.pending}
              onClick={() => ask.send({ match: props.id })}
            >
              {t.say("ask")}
            </FeatureButton>
            <small className="dim">{t.say("left", { left })}</small>
          </>
        )}
        {status === "waiting" && (
          <>
            <p role="status">{progress}</p>
            <ProgressBar label={progress} value={done} max={total} color="#7db8ff" />
          </>
        )}
        {status === "done" && <Findings {...props} />}
      </div>
    </Panel>
  );
}
