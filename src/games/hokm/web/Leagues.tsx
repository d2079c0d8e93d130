import type { ReactNode } from "react";
import { Button, FeatureButton, Medallion, Money, tint } from "guildhall/web";
import { useCommand, useStrings } from "guildhall/web";
import type { LobbyView } from "../index.ts";
import { strings } from "./strings.ts";
import { LOBBY, type Seating } from "./whereabouts.ts";

const LOOKS = {
  starter: { icon: "teapot-leaves", color: "#5fd483" },
  pro: { icon: "poker-hand", color: "#7db8ff" },
  expert: { icon: "imperial-crown", color: "#ffc845" },
};

export function Leagues({ lobby, hear }: Pick<Seating, "hear"> & { lobby: LobbyView }): ReactNode {
  const t = useStrings(strings);
  const queue = useCommand("PUT /v1/players/{id}/hokm/queue", { stale: [LOBBY] });
  return (
    <>
      {lobby.topUp > 0 && <p>{t.say("topUp", { topUp: lobby.topUp })}</p>}
      <ul className="hokm-leagues">
        {lobby.leagues.map(
          ({ id, name, stake, level, xpFactor, bots, unlocked, affordable, waiting }) => (
            <li key={id} style={tint(LOOKS[id].color)} data-open={unlocked}>
              <Medallion {...LOOKS[id]} dim={!unlocked} />
              <div>
                <h2>{name}</h2>
                <p>
                  {t.say("stake")} <Money amount={stake} />
                  {waiting > 0 && (
                    <small className="hokm-online">{t.say("inQueue", { waiting })}</small>
                  )}
                </p>
                <small className="dim">{t.say("leagueTerms", { xpFactor, strength: bots })}</small>
              </div>
              {unlocked && affordable ? (
                <FeatureButton
                  feature="hokm"
                  variant="primary"
                  aria-label={t.say("playIn", { name })}
                  pending={queue.pending}
                  onClick={async () => hear((await queue.send({ league: id }))?.result.table)}
                >
                  {t.say("play")}
                </FeatureButton>
              ) : (
                <Button disabled size="small" icon={unlocked ? undefined : "padlock"}>
                  {unlocked ? t.say("tooPoor") : t.say("fromLevel", { level })}
                </Button>
              )}
            </li>
          ),
        )}
      </ul>
    </>
  );
}
