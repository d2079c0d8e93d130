import type { ReactNode } from "react";
import { Empty, Loaded, useRead, useStrings, Warning } from "guildhall/web";
import { Choices } from "./Choices.tsx";
import { Rewards } from "./Rewards.tsx";
import { SERVERS } from "./servers.ts";
import { strings } from "./strings.ts";
import "./discord.css";

export default function Discord(): ReactNode {
  const t = useStrings(strings);
  return (
    <Loaded of={useRead(SERVERS, {})}>
      {({ data: servers, bot }) =>
        !bot || servers.length === 0 ? (
          <Empty icon="unplugged" title={t.say(bot ? "noServer" : "noBot")}>
            <p>{t.say(bot ? "noServerText" : "noBotText")}</p>
          </Empty>
        ) : (
          servers.map((server) => (
            <div key={server.id} className="stack">
              {server.name === null ? (
                <Warning>{t.say("gone", { id: server.id })}</Warning>
              ) : (
                <>
                  <Choices server={server} />
                  <Rewards server={server} />
                </>
              )}
            </div>
          ))
        )
      }
    </Loaded>
  );
}
