import { useState } from "react";
import { defineStrings, html, Panel, useCommand, useStrings, useTranslator } from "guildhall/web";
import { HELD, RoundVerdict, useTable, WagerBar } from "guildhall/web/saucer";
import { Glass } from "./glass.js";
import { NAMES, RETURN, TIMES } from "./odds.js";

const strings = defineStrings({
  en: { dunk: "Dunk", depth: "How deep?" },
  fa: { dunk: "بزن در شیر", depth: "چقدر عمیق؟" },
});

const BETS = Object.keys(TIMES);

// prettier-ignore
function Odds() {
  const words = useTranslator();
  return html`
    <${Panel} title=${words.say("saucer.odds")} icon="scales" className="saucer-odds">
      <ul className="dunk-odds">
        ${BETS.map((bet) => html`
          <li key=${bet}>
            <strong>${words.label(NAMES[bet])}</strong>
            <span>${words.say("dunk.odds", { holds: RETURN / TIMES[bet], times: TIMES[bet] })}</span>
          </li>
        `)}
      </ul>
    <//>
  `;
}

export function Room() {
  const t = useStrings(strings);
  const words = useTranslator();
  // HELD keeps the new balance back, and useTable reveals it when the stage's animations end.
  const play = useCommand("POST /v1/players/{id}/dunk", HELD);
  const replay = useCommand("POST /v1/players/{id}/dunk/replays", HELD);
  const [table, stage] = useTable(play, replay);
  const { result, ended } = table;
  const [bet, setBet] = useState("dip");
  // Choosing a depth puts a fresh cookie in the tongs.
  const [clearedTake, setClearedTake] = useState(0);

  function choose(depth) {
    if (table.busy) return;
    setBet(depth);
    setClearedTake(table.take);
  }

  function start(reply) {
    if (reply) setBet(reply.result.bet);
    table.start(reply);
  }

  // prettier-ignore
  return html`
    <div className="saucer-table">
      <div className="saucer-stage dunk-stage" ref=${stage}>
        <${Glass} key=${table.take} bet=${bet} round=${table.take > clearedTake && result} />
        <${RoundVerdict} round=${ended}>
          ${!result && words.say("dunk.pitch")}
          ${ended && words.say(ended.held ? "dunk.held" : "dunk.crumbled")}
        <//>
      </div>
      <${Panel}>
        <div className="dunk-depths" role="group" aria-label=${t.say("depth")}>
          ${BETS.map((id) => html`
            <button key=${id} type="button" aria-pressed=${id === bet} onClick=${() => choose(id)}>
              ${t.label(NAMES[id])} <small dir="ltr">×${t.number(TIMES[id])}</small>
            </button>
          `)}
        </div>
        <${WagerBar}
          game="dunk"
          verb=${t.say("dunk")}
          bets=${NAMES}
          table=${table}
          onWager=${(wager) => play.send({ wager, bet }).then(start)}
          onReplay=${(round) => replay.send({ round }).then(start)}
        />
      <//>
      <${Odds} />
    </div>
  `;
}
