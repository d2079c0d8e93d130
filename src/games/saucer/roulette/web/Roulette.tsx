import { useState, type ReactNode } from "react";
import { Button, Icon, Loaded, Panel, parseAmount, playSound, resolveAmount } from "guildhall/web";
import { useCommand, useRead, useStrings, useTranslator, type Reply } from "guildhall/web";
import { strings as saucerStrings } from "../../web/strings.ts";
import { HELD, useTable } from "../../web/table.ts";
import { RoundVerdict } from "../../web/WagerBar.tsx";
import { Presets, RunItBack, WagerProblem, TypedWager, useAllowance } from "../../web/wagering.tsx";
import type { Seat } from "../../web/wagering.tsx";
import { betsOf, merge, riskOf, stakeOf, totalOf, type Bet } from "../rules/bets.ts";
import type { Pays, Spot } from "../rules/wheel.ts";
import { Board } from "./Board.tsx";
import { Pocket } from "./Pocket.tsx";
import { strings } from "./strings.ts";
import { Wheel } from "./Wheel.tsx";
import "./roulette.css";
import "./table.css";

type Spin = Reply<"POST /v1/players/{id}/roulette/spins">["result"];
type Kinds = Reply<"GET /v1/roulette">["kinds"];

const RECENT = "GET /v1/players/{id}/roulette";
const OPTIONS = { ...HELD, stale: [...HELD.stale, RECENT] as const };

function Odds({ kinds }: { kinds: Kinds }): ReactNode {
  const words = useTranslator();
  return (
    <Panel title={words.say("saucer.odds")} icon="scales" className="saucer-odds">
      <ul className="roulette-pays">
        {kinds.map((row) => (
          <li key={row.kind}>
            <strong>{words.say("roulette.kind", { kind: row.kind, bet: row.kind })}</strong>
            <span>{words.say("roulette.pays", row)}</span>
          </li>
        ))}
      </ul>
      <p>{words.say("roulette.odds")}</p>
    </Panel>
  );
}

function Recent({ isSpinning }: { isSpinning: boolean }): ReactNode {
  const t = useStrings(strings);
  const latest = useRead(RECENT, {}).data?.numbers;
  // A read that arrives in mid-spin would give the number away.
  const [numbers, setNumbers] = useState(latest);
  if (!isSpinning && numbers !== latest) setNumbers(latest);
  return (
    <ol className="roulette-recent" aria-label={t.say("recent")}>
      {numbers?.map((number, place) => (
        <li key={place}>
          <Pocket number={number} />
        </li>
      ))}
    </ol>
  );
}

interface ToolProps {
  name: "undo" | "clear" | "repeat";
  icon: string;
  isOff: boolean;
  onClick: () => void;
}

function Tool({ name, icon, isOff, onClick }: ToolProps): ReactNode {
  const t = useStrings(strings);
  return (
    <button type="button" disabled={isOff} data-repeatable onClick={onClick}>
      <Icon name={icon} />
      {t.say(name)}
    </button>
  );
}

function Table({ kinds, seat }: { kinds: Kinds; seat: Seat }): ReactNode {
  const t = useStrings(strings);
  const saucer = useStrings(saucerStrings);
  const words = useTranslator();
  const play = useCommand("POST /v1/players/{id}/roulette/spins", OPTIONS);
  const replay = useCommand("POST /v1/players/{id}/roulette/replays", OPTIONS);
  const [table, stage] = useTable<Spin>(play, replay);
  const { result, previous, ended, busy } = table;
  const allowance = useAllowance("roulette", seat);
  const pays = Object.fromEntries(kinds.map((row) => [row.kind, row.pays])) as Pays;
  const last = seat.last.roulette;
  const lastBets = last ? betsOf(last) : [];

  // Each step is the whole table after a move, so Undo also takes back a Clear or a Repeat.
  const [steps, setSteps] = useState<Bet[][]>([]);
  const bets = steps.at(-1) ?? [];
  const total = totalOf(bets);
  const [typed, setTyped] = useState(() => t.number(seat.presets[0] ?? seat.leastWager));
  const amount = parseAmount(typed);
  const [refused, setRefused] = useState<string>();
  const problem =
    total > 0 || allowance.most < seat.leastWager ? allowance.problemWith(total) : undefined;
  // The chips of the last spin stay in sight until the next is begun.
  const shown = steps.length === 0 ? result : undefined;

  function lay(next: Bet[][]): void {
    if (busy) return;
    playSound("tap");
    setRefused(undefined);
    setSteps(next);
  }

  function place(on: Spot): void {
    if (busy) return;
    const wager = amount && resolveAmount(amount, allowance.held - total);
    // With nothing left, the chip is too large, and not too small.
    const ofChip = allowance.problemWith(wager === 0 ? Infinity : wager);
    const why = ofChip ?? allowance.problemWith(total + (wager ?? 0));
    if (wager && !why) return lay([...steps, merge([...bets, { on, wager }])]);
    playSound("refuse");
    setRefused(why);
  }

  function start(reply: { result: Spin } | undefined): void {
    if (reply) setSteps([]);
    setRefused(undefined);
    table.start(reply);
  }

  function sayProgress(): string | undefined {
    if (table.playing) return undefined;
    if (shown) return words.say("roulette.landed", { number: shown.number, colour: shown.colour });
    if (total === 0) return t.say("place");
    return t.say("placed", { count: bets.length, gain: riskOf(pays, stakeOf(bets)) });
  }

  const [lone] = lastBets.length === 1 ? lastBets : [];
  return (
    <div className="roulette-table">
      <div className="saucer-stage saucer-felt roulette-felt" ref={stage}>
        <div className="roulette-bowl" data-spin={shown && (ended ? "over" : "running")}>
          <Wheel key={table.take} at={result?.number} from={result && (previous?.number ?? 0)} />
          {ended && (
            <span className="roulette-number" data-colour={ended.colour} aria-hidden>
              {t.number(ended.number)}
            </span>
          )}
        </div>
        <Board
          bets={shown?.bets ?? bets}
          pays={pays}
          landed={shown && ended?.number}
          onPlace={place}
        />
        <Recent isSpinning={busy} />
        <RoundVerdict round={shown && ended}>{sayProgress()}</RoundVerdict>
      </div>
      <div className="saucer-wagers roulette-rail">
        <Presets seat={seat} most={allowance.most} amount={amount} onType={setTyped} />
        <div className="roulette-tools">
          <Tool
            name="undo"
            icon="anticlockwise-rotation"
            isOff={steps.length === 0 || allowance.isBarred}
            onClick={() => lay(steps.slice(0, -1))}
          />
          <Tool
            name="clear"
            icon="broom"
            isOff={total === 0 || allowance.isBarred}
            onClick={() => lay([...steps, []])}
          />
          <Tool
            name="repeat"
            icon="cycle"
            isOff={!last || last.wager > allowance.most}
            onClick={() => lay([...steps, lastBets])}
          />
        </div>
        <div className="saucer-pair">
          <Button
            size="large"
            variant={total === allowance.held ? "danger" : "primary"}
            pending={busy}
            disabled={problem !== undefined}
            onClick={() =>
              total > 0 ? play.send({ bets }).then(start) : setRefused(t.say("place"))
            }
          >
            {total > 0
              ? saucer.say("wagerOn", { verb: saucer.say("spin"), wager: total })
              : saucer.say("spin")}
          </Button>
          <RunItBack
            last={last}
            bet={lone ? t.name("bet", lone.on) : words.say("saucer.several_bets")}
            most={allowance.most}
            table={table}
            onReplay={(round) => replay.send({ round }).then(start)}
          />
        </div>
        <WagerProblem broke={allowance.broke}>{problem ?? refused}</WagerProblem>
      </div>
      <div className="saucer-wagers roulette-own-chip">
        <span className="dim" aria-hidden>
          {t.say("chip")}
        </span>
        <TypedWager
          label={t.say("chip")}
          typed={typed}
          isWrong={amount === undefined}
          allowance={allowance}
          onType={setTyped}
        />
      </div>
      <Odds kinds={kinds} />
    </div>
  );
}

export function Roulette(): ReactNode {
  const wheel = useRead("GET /v1/roulette", {});
  const seat = useRead("GET /v1/players/{id}/saucer", {});
  return (
    <Loaded of={wheel}>
      {({ kinds }) => <Loaded of={seat}>{(data) => <Table kinds={kinds} seat={data} />}</Loaded>}
    </Loaded>
  );
}

export const Art = Wheel;
