import { useEffect, useEffectEvent, type ReactNode } from "react";
import { useLocation, useParams } from "wouter";
import { LinkButton, Loaded, Loading, useCommand, useStrings } from "guildhall/web";
import { Lobby } from "./Lobby.tsx";
import { OnlineTable } from "./OnlineTable.tsx";
import { strings } from "./strings.ts";
import { Queue, WaitingRoom } from "./waiting.tsx";
import { LOBBY, useWhereabouts, type Seating } from "./whereabouts.ts";

/** Takes the seat that a link such as `/hokm/join/ABC234` offers, and tells whether it is still doing so. */
function useInvitation({ hear }: Seating): boolean {
  const { tab, detail: code } = useParams();
  const [, navigate] = useLocation();
  const join = useCommand("POST /v1/players/{id}/hokm/joins", { stale: [LOBBY] });
  const accept = useEffectEvent(async (offered: string) => {
    navigate("/hokm", { replace: true });
    hear((await join.send({ code: offered }))?.result);
  });
  useEffect(() => {
    if (tab === "join" && code) void accept(code);
  }, [tab, code]);
  return join.pending;
}

export default function Hokm(): ReactNode {
  const t = useStrings(strings);
  const { lobby, table, ...seating } = useWhereabouts();
  const isJoining = useInvitation(seating);
  // A queue joined from a finished table takes its place.
  const isQueued = lobby.data?.queue && (!table || table.status === "over");

  const isWaiting = Boolean(isQueued ?? table);
  useEffect(() => void scrollTo(0, 0), [isWaiting]);

  if (isJoining) return <Loading />;
  if (table?.match && !isQueued) {
    return <OnlineTable key={table.id} table={table} match={table.match} {...seating} />;
  }
  if (table && !isQueued) return <WaitingRoom table={table} {...seating} />;
  return (
    <>
      <Loaded of={lobby}>
        {(data) =>
          data.queue ? (
            <Queue lobby={data} queue={data.queue} {...seating} />
          ) : (
            <Lobby lobby={data} {...seating} />
          )
        }
      </Loaded>
      {!lobby.data && lobby.error && (
        <LinkButton href="/hokm/offline" variant="primary">
          {t.say("offline")}
        </LinkButton>
      )}
    </>
  );
}
