import { useState, type ReactNode } from "react";
import { Icon, ProgressBar, serverNow, useCountdown } from "guildhall/web";
import { useMe, useStrings, useTranslator } from "guildhall/web";
import { ACTION_LOOKS } from "../rules/looks.ts";
import type { Answer } from "../rules/terms.ts";
import type { Encounter, Member } from "./game.ts";
import { strings } from "./strings.ts";
import "./telegraph.css";

const ANSWER_LOOKS: Record<Answer, { icon: string }> = {
  ...ACTION_LOOKS,
  cover: { icon: "crosshair" },
  hold: { icon: "halt" },
  damage: ACTION_LOOKS.strike,
};

/** A bar that runs for some seconds up to an instant. It needs that instant as its key. */
export function Fuse({ until, seconds }: { until: string; seconds: number }): ReactNode {
  const [left] = useState(() => (Date.parse(until) - serverNow()) / 1000);
  const style = { animationDuration: `${seconds}s`, animationDelay: `${left - seconds}s` };
  return <span className="strike-fuse" style={style} />;
}

const NAMED = 2;

/** Who the move aims at: the reader first, and a count where names would fill the screen. */
function useMarked(party: Member[]): string[] {
  const t = useStrings(strings);
  const me = useMe();
  const marked = party.filter((each) => each.marked);
  const others = marked.filter(({ id }) => id !== me.id);
  const you = others.length < marked.length ? [t.say("you")] : [];
  if (marked.length <= NAMED) return [...you, ...others.map(({ name }) => t.isolate(name))];
  return [...you, t.say("allies", { count: others.length })];
}

interface TelegraphProps {
  telegraph: NonNullable<Encounter["telegraph"]>;
  seconds: number;
  party: Member[];
}

export function Telegraph({ telegraph, seconds, party }: TelegraphProps): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { move, answer, landsAt, need, progress, answered, next } = telegraph;
  const left = useCountdown(landsAt);
  const holding = answer === "hold";
  const count = holding
    ? t.say("safe", { progress, need })
    : words.say("strike.progress", { progress: Math.min(progress, need), need });
  const marked = useMarked(party);
  return (
    <div className="strike-telegraph" data-safe={answered && !holding}>
      <Fuse key={landsAt} until={landsAt} seconds={seconds} />
      <Icon name={ANSWER_LOOKS[answer].icon} />
      <div aria-live="polite">
        <h2>
          {t.name("boss_move", move)}
          {marked.length > 0 && <small> · {t.list(marked)}</small>}
        </h2>
        <p>{words.say(`strike.ask_${answer}`)}</p>
      </div>
      <strong role="timer">{t.number(left)}</strong>
      <footer>
        <b>{answered && !holding ? `✓ ${t.say("answered")}` : count}</b>
        <ProgressBar value={progress} max={need} label={count} />
        <span>{words.say("strike.next", { boss_move: next })}</span>
      </footer>
    </div>
  );
}
