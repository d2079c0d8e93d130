// Before the deal: a league's queue, and a private table that is filling up.
import { useState, type ReactNode } from "react";
import { Button, CardBack, Money, useCommand } from "guildhall/web";
import { useCountdown, useMe, useStrings } from "guildhall/web";
import { InviteFriends } from "../../../platform/friends/web/api.ts";
import type { LobbyView, QueueView, TableView } from "../index.ts";
import { SEATS, seatsOf, type Seat } from "../rules/seats.ts";
import { Likeness, Toranj } from "./art.tsx";
import { ShareButton } from "./ShareButton.tsx";
import { strings } from "./strings.ts";
import { figures, placeOf, sideOf } from "./table/places.ts";
import { LOBBY, type Seating } from "./whereabouts.ts";
import "./waiting.css";

export function Queue({
  lobby,
  queue,
  hear,
}: Seating & { lobby: LobbyView; queue: QueueView }): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const seconds = useCountdown(queue.botsAt);
  const quit = useCommand("DELETE /v1/players/{id}/hokm/queue", { stale: [LOBBY] });
  const league = lobby.leagues.find(({ id }) => id === queue.league);
  return (
    <div className="hokm-waiting stack">
      <h1 className="gilded">{league?.name}</h1>
      <p>
        {t.say("stake")} <Money amount={league?.stake ?? 0} />
      </p>
      <div className="hokm-carpet hokm-ring" aria-hidden>
        <Toranj />
        {SEATS.map((seat) => (
          <div key={seat} data-place={placeOf(seat, 0)} data-side={sideOf(seat, 0)}>
            {seat === 0 ? (
              <Likeness avatar={me.equipped.avatar} image={me.image} />
            ) : (
              <span className="hokm-vacant" data-searching />
            )}
          </div>
        ))}
        <span className="hokm-shuffle">
          {SEATS.map((index) => (
            <span key={index} style={figures({ index })}>
              <CardBack />
            </span>
          ))}
        </span>
      </div>
      <h2 role="status">{t.say("searching")}</h2>
      <p className="dim" role="timer">
        {seconds > 0 ? t.say("botsIn", { seconds }) : t.say("dealing")}
      </p>
      <Button
        pending={quit.pending}
        onClick={async () => hear((await quit.send({}))?.result.table)}
      >
        {t.say("cancel")}
      </Button>
    </div>
  );
}

function Invitation({ code }: { code: string }): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="row">
      <span className="visually-hidden">{t.say("code")}</span>
      <b className="hokm-code">{code}</b>
      <ShareButton label={t.say("link")} getPath={() => `/hokm/join/${code}`} />
      <InviteFriends game="hokm" place={code} />
    </div>
  );
}

export function WaitingRoom({ table, hear, forget }: Seating & { table: TableView }): ReactNode {
  const t = useStrings(strings);
  const swap = useCommand("POST /v1/players/{id}/hokm/tables/{table}/swaps");
  const start = useCommand("POST /v1/players/{id}/hokm/tables/{table}/start", { announced: true });
  const leave = useCommand("DELETE /v1/players/{id}/hokm/tables/{table}", { stale: [LOBBY] });
  const [from, setFrom] = useState<Seat>();
  const { id, seats, seat: own, target, strength, players, awaited } = table;
  const isHost = table.host === own;

  async function choose(to: Seat): Promise<void> {
    setFrom(from === undefined ? to : undefined);
    if (from !== undefined && from !== to) hear((await swap.send({ table: id, from, to }))?.result);
  }

  return (
    <div className="hokm-waiting stack">
      <div>
        <h1 className="gilded">{t.say("privateTable")}</h1>
        <p className="dim">{t.say("terms", { target, strength })}</p>
      </div>
      {table.code && <Invitation code={table.code} />}
      <div className="hokm-carpet hokm-ring">
        <Toranj />
        {seatsOf(players).map((seat) => {
          const [face, side] = [seats[seat], sideOf(seat, own)];
          const name = face?.name ?? awaited[seat] ?? t.say("freeSeat");
          return (
            <button
              key={seat}
              type="button"
              data-place={placeOf(seat, own, players)}
              data-side={side}

              aria-pressed={seat === from}
              disabled={!isHost || players === 2}
              onClick={() => void choose(seat)}
            >
              {face ? (
                <Likeness avatar={face.avatar} image={face.image} />
              ) : (
                <span className="hokm-vacant" data-searching={awaited[seat] ? true : undefined} />
              )}
              <bdi aria-hidden>{name}</bdi>
              <span className="visually-hidden">{t.say("seatOf", { name, side })}</span>
              {seat === table.host && <small>{t.say("host")}</small>}
              {awaited[seat] && <small>{t.say("awaited")}</small>}
            </button>
          );
        })}
      </div>
      <p className="dim">{t.say(players === 2 ? "twoSeats" : isHost ? "arrange" : "hostStarts")}</p>
      <div className="row">
        {isHost && (
          <Button
            variant="primary"
            pending={start.pending}
            onClick={async () => hear((await start.send({ table: id }))?.result)}
          >
            {t.say("start")}
          </Button>
        )}
        <Button
          pending={leave.pending}
          onClick={async () => (await leave.send({ table: id })) && forget(id)}
        >
          {t.say("leave")}
        </Button>
      </div>
    </div>
  );
}
