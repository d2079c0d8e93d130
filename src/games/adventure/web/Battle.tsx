import type { ReactNode } from "react";
import { FeatureButton, Money, Panel, useCommand, useStrings, type Reply } from "guildhall/web";
import { Arena, Verdict } from "./Arena.tsx";
import { Figure } from "./Finds.tsx";
import { SURPRISES, useGame } from "./game.ts";
import { useReplay } from "./replay.ts";
import { strings } from "./strings.ts";
import { BestTeamButton } from "./Team.tsx";

const BATTLE = "POST /v1/players/{id}/battles";

export function Battle(): ReactNode {
  const t = useStrings(strings);
  const { battle, strength } = useGame().state;
  const command = useCommand(BATTLE, SURPRISES);
  const { outcome, playing, start, end } = useReplay<Reply<typeof BATTLE>["result"]>(command);
  const opponent = outcome?.rival
    ? t.say("rival", { player: outcome.rival.name })
    : t.say(outcome ? "wildPack" : "arena");

  return (
    <>
      <Arena
        setting="arena"
        opponent={opponent}
        fight={outcome?.fight}
        playing={playing}
        onEnd={end}
      >
        {outcome && (
          <Verdict {...outcome} title={t.say(outcome.won ? "victory" : "defeat")}>
            <span className="row">
              {outcome.coins > 0 && <Money amount={outcome.coins} signed />}
              {t.say("xp", { xp: outcome.xp })}
            </span>
          </Verdict>
        )}
        <FeatureButton
          feature="adventure"
          variant="primary"
          size="large"
          icon="crossed-swords"
          autoFocus={outcome !== undefined}
          pending={command.pending}
          readyAt={battle.readyAt}
          onClick={async () => start((await command.send({}))?.result)}
        >
          {t.say("fight")}
        </FeatureButton>
      </Arena>
      <Panel className="stack">
        <div className="row adventure-summary">
          <Figure icon="flame" label={t.say("streak")} value={t.number(battle.streak)} />
          <Figure
            icon="laurel-crown"
            label={t.say("bestStreak")}
            value={t.number(battle.bestStreak)}
          />
          <Figure icon="muscle-up" label={t.say("strength")} value={t.number(strength)} />
          <BestTeamButton />
        </div>
        <p className="dim">{t.say("pay", { coins: battle.pay, count: battle.fullPayLeft })}</p>
      </Panel>
    </>
  );
}
