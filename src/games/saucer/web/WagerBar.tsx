import { useState, type ReactNode } from "react";
import { Button, Loaded, parseAmount, resolveAmount, useRead, useStrings } from "guildhall/web";
import { useTranslator, type Label } from "guildhall/web";
import { outcomeOf } from "../rules/wagers.ts";
import { strings } from "./strings.ts";
import type { Played } from "./table.ts";
import { Verdict } from "./Verdict.tsx";
import {
  Presets,
  RunItBack,
  WagerProblem,
  TypedWager,
  useAllowance,
  type Seat,
} from "./wagering.tsx";

/** Says how a settled round came out, after `children`, which alone stand until then. */
export function RoundVerdict(props: { round?: Played; children?: ReactNode }): ReactNode {
  const words = useTranslator();
  const { round, children } = props;
  if (!round || round.status === "open") return <Verdict>{children}</Verdict>;
  const outcome = outcomeOf(round);
  const amount = Math.abs(round.payout - round.wager);
  return (
    <Verdict outcome={outcome}>
      {children} <strong>{words.say(`saucer.${outcome}`, { amount })}</strong>
    </Verdict>
  );
}

interface WagerBarProps {
  game: string;
  /** On the button that plays, such as "Spin". */
  verb: string;
  /** The names of its bets, unless the phrasebook has them as `bet.<id>`. */
  bets?: Record<string, Label>;
  table: { busy: boolean; result: Played | undefined };
  onWager: (wager: number) => unknown;
  onReplay: (round: number) => unknown;
}

function Controls(props: WagerBarProps & { seat: Seat }): ReactNode {
  const { game, verb, table, seat, onWager, onReplay } = props;
  const t = useStrings(strings);
  const words = useTranslator();
  const allowance = useAllowance(game, seat);
  const { held, most } = allowance;
  const last = seat.last[game];
  const [typed, setTyped] = useState(() => t.number(last?.wager ?? seat.presets[0] ?? 0));
  const amount = parseAmount(typed);
  const wager = amount === undefined ? undefined : resolveAmount(amount, held);
  const problem = allowance.problemWith(wager);

  return (
    <form
      className="saucer-wagers"
      onSubmit={(event) => {
        event.preventDefault();
        if (wager !== undefined && !problem && !table.busy) onWager(wager);
      }}
    >
      <div className="saucer-pair">
        <Button
          type="submit"
          size="large"
          variant={wager === held ? "danger" : "primary"}
          pending={table.busy}
          disabled={problem !== undefined}
          data-lead
        >
          {problem ? verb : t.say("wagerOn", { verb, wager: wager ?? 0 })}
        </Button>
        <RunItBack
          last={last}
          bet={last?.bet && t.label(props.bets?.[last.bet] ?? words.name("bet", last.bet))}
          most={most}
          table={table}
          onReplay={onReplay}
        />
      </div>
      <WagerProblem broke={allowance.broke}>{problem}</WagerProblem>
      <Presets seat={seat} most={most} amount={amount} onType={setTyped} />
      <TypedWager
        label={words.say("saucer.wager")}
        typed={typed}
        isWrong={problem !== undefined}
        allowance={allowance}
        onType={setTyped}
      />
    </form>
  );
}

/** Preset wagers, a typed one, All-In and Run It Back, for any game. */
export function WagerBar(props: WagerBarProps): ReactNode {
  const seat = useRead("GET /v1/players/{id}/saucer", {});
  return <Loaded of={seat}>{(data) => <Controls {...props} seat={data} />}</Loaded>;
}
