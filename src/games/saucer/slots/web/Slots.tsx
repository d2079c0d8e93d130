import type { CSSProperties, ReactNode } from "react";
import { Loaded, Panel, useCommand, useRead } from "guildhall/web";
import { useStrings, useTranslator, type Reply } from "guildhall/web";
import { Jackpot } from "../../web/Jackpot.tsx";
import { strings } from "../../web/strings.ts";
import { HELD, useTable } from "../../web/table.ts";
import { RoundVerdict, WagerBar } from "../../web/WagerBar.tsx";
import { BAND, Picture, type SlotSymbol } from "./Symbols.tsx";
import "./slots.css";

type Spin = Reply<"POST /v1/players/{id}/slots">["result"];

const AT_REST: SlotSymbol[] = ["cherry", "cookie", "star"];

/** A strip with the stopping place at its top, which slides down from where the reel stood. */
function Reel(props: {
  place: number;
  from?: SlotSymbol;
  to: SlotSymbol;
  lit?: boolean;
}): ReactNode {
  const { place, from, to, lit } = props;
  const first = BAND.indexOf(to) - 1 + BAND.length;
  const laps = 4 + 2 * place;
  const travel = from ? laps * BAND.length + BAND.indexOf(from) - BAND.indexOf(to) : 0;
  const strip = Array.from({ length: travel + 3 }, (_, step) => BAND[(first + step) % BAND.length]);
  return (
    <div className="slots-reel" data-lit={lit}>
      <div
        data-spins={from !== undefined}
        style={{ "--travel": travel, "--place": place } as CSSProperties}
      >
        {strip.map((symbol, step) => symbol && <Picture key={step} symbol={symbol} />)}
      </div>
    </div>
  );
}

function Paytable(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  return (
    <Panel title={words.say("saucer.odds")} icon="scales" className="saucer-odds">
      <Loaded of={useRead("GET /v1/slots", {})}>
        {({ symbols, jackpot, returns }) => (
          <>
            <ul className="slots-pays">
              {BAND.map((symbol) => (
                <li key={symbol}>
                  <span className="slots-tile">
                    <Picture symbol={symbol} />
                  </span>
                  <strong>{t.name("symbol", symbol)}</strong>
                  <span>{words.say("slots.pays", symbols[symbol])}</span>
                </li>
              ))}
            </ul>
            <p>{words.say("slots.odds", { ...jackpot, returns })}</p>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

export function Slots(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const play = useCommand("POST /v1/players/{id}/slots", HELD);
  const replay = useCommand("POST /v1/players/{id}/slots/replays", HELD);
  const [table, stage] = useTable<Spin>(play, replay);
  const { result, previous, ended } = table;
  const jackpot = useRead("GET /v1/vault", {}).data?.jackpot;
  const pays = (symbol: SlotSymbol): boolean =>
    !!ended?.payout && ended.reels.filter((each) => each === symbol).length > 1;

  return (
    <div className="saucer-table">
      <div className="saucer-stage slots-stage" ref={stage}>
        <div className="slots-cabinet saucer-bulbs" data-playing={table.playing}>
          <div className="slots-reels" key={table.take} aria-hidden>
            {(result?.reels ?? AT_REST).map((symbol, place) => (
              <Reel
                key={place}
                place={place}
                from={result && (previous?.reels ?? AT_REST)[place]}
                to={symbol}
                lit={pays(symbol)}
              />
            ))}
          </div>
          <p className="slots-jackpot">
            {t.say("jackpot")} {jackpot !== undefined && <Jackpot amount={jackpot} />}
          </p>
        </div>
        <RoundVerdict round={ended}>
          {!result && words.say("slots.pitch")}
          {ended && (
            <span className="visually-hidden">
              {t.list(ended.reels.map((id) => t.name("symbol", id)))}
            </span>
          )}
          {!!ended?.jackpot && words.say("slots.jackpot_won", { amount: ended.jackpot })}
        </RoundVerdict>
      </div>
      <Panel>
        <WagerBar
          game="slots"
          verb={t.say("spin")}
          table={table}
          onWager={(wager) => play.send({ wager }).then(table.start)}
          onReplay={(round) => replay.send({ round }).then(table.start)}
        />
      </Panel>
      <Paytable />
    </div>
  );
}

export const Art = (): ReactNode => (
  <div className="slots-reels slots-miniature">
    {AT_REST.map((symbol, place) => (
      <Reel key={place} place={place} to={symbol} />
    ))}
  </div>
);
