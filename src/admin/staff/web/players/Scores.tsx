import type { ReactNode } from "react";
import { defineStrings, Loaded, Panel, StaffAction, useAll, useStrings } from "guildhall/web";
import type { Me } from "guildhall/web";
import { PLAYER_PAGE } from "./reads.ts";

const strings = defineStrings({
  en: {
    title: "Scores",
    none: "No score on any board.",
    strike: "Strike off",
    strikeTitle: "Strike off the score on {board}",
    strikeText:
      "The score of {score, number} is removed for good. The player may score there again.",
  },
  fa: {
    title: "امتیازها",
    none: "در هیچ جدولی امتیاز ندارد.",
    strike: "حذف",
    strikeTitle: "حذف امتیاز در {board}",
    strikeText:
      "امتیاز {score, number} برای همیشه حذف می‌شود. بازیکن می‌تواند دوباره امتیاز بگیرد.",
  },
});

export function Scores({ player }: { player: Me }): ReactNode {
  const t = useStrings(strings);
  return (
    <Panel title={t.say("title")} icon="podium-winner">
      <Loaded of={useAll("GET /v1/staff/players/{id}/scores", {}, { player: player.id })}>
        {(scores) => (
          <ul className="staff-held">
            {scores.length === 0 && <li className="dim">{t.say("none")}</li>}
            {scores.map(({ board, score }) => (
              <li key={board}>
                <span>
                  {t.name("board", board)} <strong>{t.number(score)}</strong>
                </span>
                <StaffAction
                  route="DELETE /v1/staff/players/{id}/scores/{board}"
                  player={player.id}
                  stale={PLAYER_PAGE}
                  title={t.say("strikeTitle", { board })}
                  label={t.say("strike")}
                  input={{ board }}
                  danger
                >
                  <p>{t.say("strikeText", { score })}</p>
                </StaffAction>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
