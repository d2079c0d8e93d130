import { useEffect, useEffectEvent, type ReactNode } from "react";
import { api, Button, Countdown, GuildhallError, LinkButton, refresh, toast } from "guildhall/web";
import { useCommand, useExplain, useNotice, useStrings } from "guildhall/web";
import type { TableView } from "../index.ts";
import type { Move } from "../rules/round.ts";
import { partnerOf, teamOf } from "../rules/seats.ts";
import type { SeatView } from "../rules/view.ts";
import { Rewards } from "./Rewards.tsx";
import { SentSticker, StickerButton } from "./stickers.tsx";
import { strings } from "./strings.ts";
import { Flag } from "./table/Flag.tsx";
import { Table } from "./table/Table.tsx";
import { LOBBY, type Seating } from "./whereabouts.ts";

/** A match that the server runs. */
export function OnlineTable(props: Seating & { table: TableView; match: SeatView }): ReactNode {
  const { table, match, hear, forget } = props;
  const { id, seat, seats, stake, deadline, turnSeconds, forfeit: vote } = table;
  const t = useStrings(strings);
  const explain = useExplain();
  const forfeit = useCommand("POST /v1/players/{id}/hokm/tables/{table}/forfeit", {
    stale: [LOBBY],
  });
  const comeBack = useCommand("POST /v1/players/{id}/hokm/tables/{table}/return");
  const isAway = table.status === "playing" && seats[seat]?.away;

  // Not `useCommand`, which would fetch the player again after every card.
  async function move(made: Move, turn: number): Promise<boolean> {
    try {
      const route = "POST /v1/players/{id}/hokm/tables/{table}/moves";
      hear((await api.call(route, { table: id, turn, ...made })).result);
      return true;
    } catch (error) {
      const wasLate = error instanceof GuildhallError && error.code === "stale_turn";
      if (!wasLate) toast({ tone: "bad", title: explain(error) });
      refresh(LOBBY);
      return false;
    }
  }

  const answer = async (agree: boolean): Promise<void> =>
    hear((await forfeit.send({ table: id, agree }))?.result);
  const takeSeat = async (): Promise<void> => hear((await comeBack.send({ table: id }))?.result);

  // Opening the table, or getting the network back, is returning to it.
  const arrive = useEffectEvent(() => void (isAway && takeSeat()));
  useEffect(() => {
    const onOnline = (): void => arrive();
    onOnline();
    addEventListener("online", onOnline);
    return () => removeEventListener("online", onOnline);
  }, []);

  useNotice(
    "forfeit",
    ({ status }) => status === "declined" && toast({ title: t.say("declined") }),
  );

  const partner = seats[partnerOf(seat)];
  const voteNotice = vote && (
    <div className="hokm-notice row" role="alert">
      <strong>{t.say(vote.by === seat ? "voteOwn" : "voteAsked")}</strong>
      <Countdown until={vote.expiresAt} />
      <span className="row">
        <Button pending={forfeit.pending} onClick={() => answer(false)}>
          {t.say(vote.by === seat ? "withdraw" : "decline")}
        </Button>
        {vote.by !== seat && (
          <Button variant="danger" pending={forfeit.pending} onClick={() => answer(true)}>
            {t.say("agree")}
          </Button>
        )}
      </span>
    </div>
  );
  const awayNotice = isAway && (
    <div className="hokm-notice row" role="alert">
      <strong>{t.say("awayText")}</strong>
      <Button variant="primary" pending={comeBack.pending} onClick={takeSeat}>
        {t.say("back")}
      </Button>
    </div>
  );

  return (
    <Table
      match={match}
      sitters={seats.map((face) => face ?? { name: "", bot: true })}
      clock={deadline && turnSeconds ? { deadline, seconds: turnSeconds } : undefined}
      onMove={move}
      exits={<LinkButton href="/">{t.say("hall")}</LinkButton>}
      flag={
        <Flag onForfeit={() => answer(true)}>
          <p>
            {table.mode === "daily"
              ? t.say("forfeitDaily")
              : t.say("forfeitCost", {
                  rounds: match.score[teamOf(seat)] > 0 ? "some" : "none",
                  players: match.players,
                })}{" "}
            {stake > 0 && t.say("forfeitStake", { stake })}{" "}
            {partner && !partner.bot && !partner.away && t.say("forfeitPartner")}
          </p>
        </Flag>
      }
      stickerButton={<StickerButton table={table} />}
      stickerOf={(sender) => <SentSticker table={id} seat={sender} />}
      notice={voteNotice ?? awayNotice}
      ending={<Rewards table={table} match={match} hear={hear} forget={forget} />}
    />
  );
}
