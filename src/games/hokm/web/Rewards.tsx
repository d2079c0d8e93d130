import { useEffect, type ReactNode } from "react";
import { useLocation } from "wouter";
import { Button, Dialog, FeatureButton, Medallion, playSound, Tag } from "guildhall/web";
import { useCommand, useStrings } from "guildhall/web";
import type { TableView } from "../index.ts";
import { teamOf } from "../rules/seats.ts";
import type { SeatView } from "../rules/view.ts";
import { Emblem } from "./art.tsx";
import type { Target } from "./friendly.tsx";
import { Coins, Gains } from "./Gains.tsx";
import { strings } from "./strings.ts";
import { Scoreline } from "./table/Middle.tsx";
import { strings as tableStrings } from "./table/strings.ts";
import { LOBBY, type Seating } from "./whereabouts.ts";
import "./rewards.css";

export function Rewards(props: Seating & { table: TableView; match: SeatView }): ReactNode {
  const { table, match, hear, forget } = props;
  const { id, reward, ending, mode, league, target, strength, players, dailyScore } = table;
  const [, navigate] = useLocation();
  const t = useStrings(strings);
  const words = useStrings(tableStrings);
  const leave = useCommand("DELETE /v1/players/{id}/hokm/tables/{table}", { stale: [LOBBY] });
  const queue = useCommand("PUT /v1/players/{id}/hokm/queue", { stale: [LOBBY] });
  const open = useCommand("POST /v1/players/{id}/hokm/tables", { announced: true });
  const rematch = useCommand("POST /v1/players/{id}/hokm/tables/{table}/rematch", {
    announced: true,
  });
  const won = ending?.winner === teamOf(table.seat);
  const isWalkover = won && league !== null && match.score.every((points) => points === 0);
  useEffect(() => {
    if (!isWalkover) playSound(won ? "fanfare" : "lose");
  }, [won, isWalkover]);

  // The match is paid, so the table can go from the screen even if the server cannot be told.
  async function leaveFor(path: string): Promise<void> {
    await leave.send({ table: id });
    navigate(path);
    forget(id);
  }

  async function again(): Promise<void> {
    if (league) hear((await queue.send({ league }))?.result.table);
    else if (mode === "private") hear((await rematch.send({ table: id }))?.result);
    else
      hear(
        (await open.send({ mode: "computer", target: target as Target, strength, players }))
          ?.result,
      );
  }

  const isDaily = dailyScore !== null;
  const toLobby = (): Promise<void> => leaveFor(isDaily ? "/hokm/daily" : "/hokm");
  const title = isWalkover ? t.say("walkoverTitle") : words.say(won ? "won" : "lost");
  const hasCoins = reward && (reward.stake !== 0 || reward.coins !== 0);
  return (
    <Dialog
      title={isDaily ? t.say("dailyScore", { score: dailyScore }) : title}
      className="hokm-rewards"
      insistent
      onClose={() => void toLobby()}
    >
      <div className="hokm-verdict" data-won={won}>
        {isWalkover ? (
          <Medallion icon="flying-flag" size={76} />
        ) : (
          <>
            <Emblem won={won} isDaily={isDaily} size={76} />
            <Scoreline of={match.score} seat={match.seat} players={match.players} />
          </>
        )}
      </div>
      {ending?.forfeit && (
        <p>{t.say("byForfeit", { won: won ? "yes" : "no", players: match.players })}</p>
      )}
      {isWalkover && <p className="dim">{t.say("walkover")}</p>}
      {!isWalkover && !isDaily && (ending?.kot || ending?.shutout) && (
        <p className="row">
          {ending.kot && <Tag>{words.say("kot")}</Tag>}
          {ending.shutout && <Tag>{t.say("shutout")}</Tag>}
        </p>
      )}
      {hasCoins && <Coins reward={reward} />}
      {reward && <Gains reward={reward} isRanked={mode === "ranked" && !isWalkover} />}
      {!hasCoins && !reward?.xp && !isWalkover && !isDaily && (
        <p className="dim">{t.say("noReward")}</p>
      )}
      <div className="hokm-next">
        {!isDaily && (
          <FeatureButton
            feature="hokm"
            variant="primary"
            pending={queue.pending || open.pending || rematch.pending}
            onClick={again}
          >
            {mode === "private"
              ? t.say(table.rematch ? "joinRematch" : "rematch")
              : words.say("again")}
          </FeatureButton>
        )}
        {!(isDaily && ending?.forfeit) && (
          <Button
            icon="magnifying-glass"
            pending={leave.pending}
            onClick={() => leaveFor(`/hokm/history/${id}`)}
          >
            {t.say("review")}
          </Button>
        )}
        <Button
          variant={isDaily ? "primary" : "secondary"}
          data-autofocus={isDaily || undefined}
          pending={leave.pending}
          onClick={toLobby}
        >
          {t.say(isDaily ? "dailyBoard" : "lobby")}
        </Button>
      </div>
    </Dialog>
  );
}
