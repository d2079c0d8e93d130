import type { ReactNode } from "react";
import { Avatar, LinkButton, Loaded, Panel, useRead, useStrings } from "guildhall/web";
import { strings } from "./strings.ts";

export function Week(): ReactNode {
  const t = useStrings(strings);
  const board = useRead("GET /v1/leaderboards/{board}", { board: "activity_week", limit: 5 });
  return (
    <Panel icon="podium-winner" title={t.say("week")}>
      <Loaded of={board}>
        {({ data }) =>
          data.length === 0 ? (
            <p className="dim">{t.say("nobody")}</p>
          ) : (
            <ol className="activity-rows">
              {data.map(({ rank, player, score }) => (
                <li key={player.id}>
                  <span className="dim">{t.number(rank)}</span>
                  <Avatar
                    name={player.name}
                    equipped={player.equipped}
                    image={player.image}
                    size={32}
                  />
                  <span className="activity-row-name">
                    <bdi>{player.name}</bdi>
                  </span>
                  <strong>{t.number(score)}</strong>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
      <LinkButton href="/leaderboards/activity_xp" size="small">
        {t.say("allTime")}
      </LinkButton>
    </Panel>
  );
}
