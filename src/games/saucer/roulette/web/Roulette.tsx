import { useState, type ReactNode } from "react";
import { Loaded, Panel, useCommand, useRead } from "guildhall/web";
import { useStrings, useTranslator, type Reply } from "guildhall/web";
import { strings } from "../../web/strings.ts";
import { HELD, useTable } from "../../web/table.ts";
import { RoundVerdict, WagerBar } from "../../web/WagerBar.tsx";
import { Wheel } from "./Wheel.tsx";
import "./roulette.css";

type Roll = Reply<"POST /v1/players/{id}/roulette">["result"];
type Bets = Reply<"GET /v1/roulette">["bets"];

function Odds({ bets }: { bets: Bets }): ReactNode {
  const words = useTranslator();
  return (
    <Panel title={words.say("saucer.odds")} icon="scales" className="saucer-odds">
      <ul className="roulette-pays">
        {bets.map((row) => (
          <li key={row.bet}>
            <strong>{words.name("bet", row.bet)}</strong>
            <span>{words.say("roulette.pays", row)}</span>
          </li>
        ))}
      </ul>
      <p>{words.say("roulette.odds")}</p>
    </Panel>
  );
}

function Table({ bets }: { bets: Bets }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const play = useCommand("POST /v1/players/{id}/roulette", HELD);
  const replay = useCommand("POST /v1/players/{id}/roulette/replays", HELD);
  const [table, stage] = useTable<Roll>(play, replay);
  const { result, previous, ended } = table;
  const [bet, setBet] = useState<Roll["bet"]>("red");

  async function runItBack(round: number): Promise<void> {
    const reply = await replay.send({ round });
    if (reply) setBet(reply.result.bet);
    table.start(reply);
  }

  return (
    <div className="saucer-table">
      <div className="saucer-stage saucer-felt" ref={stage}>
        <div className="roulette-bowl">
          <Wheel key={table.take} at={result?.number} from={result && (previous?.number ?? 0)} />
          {ended && (
            <span className="roulette-number" data-colour={ended.colour} aria-hidden>
              {t.number(ended.number)}
            </span>
          )}
        </div>
        <RoundVerdict round={ended}>
          {!result && words.say("saucer.pick_bet")}
          {ended && words.say("roulette.landed", { number: ended.number, colour: ended.colour })}
        </RoundVerdict>
      </div>
      <Panel>
        <div className="roulette-bets" role="group" aria-label={words.say("saucer.pick_bet")}>
          {bets.map(({ bet: id, pays }) => (
            <button
              key={id}
              type="button"
              data-colour={id === "zero" ? "green" : id}
              aria-pressed={id === bet}
              onClick={() => table.busy || setBet(id)}
            >
              {t.name("bet", id)}
              <small>{t.say("toOne", { pays })}</small>
            </button>
          ))}
        </div>
        <WagerBar
          game="roulette"
          verb={t.say("spin")}
          table={table}
          onWager={(wager) => play.send({ wager, bet }).then(table.start)}
          onReplay={runItBack}
        />
      </Panel>
      <Odds bets={bets} />
    </div>
  );
}

export function Roulette(): ReactNode {
  return (
    <Loaded of={useRead("GET /v1/roulette", {})}>{({ bets }) => <Table bets={bets} />}</Loaded>
  );
}

export const Art = Wheel;
