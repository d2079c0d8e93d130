import type { ReactNode } from "react";
import { Loaded, PlayerLookup, useAll, useTranslator } from "guildhall/web";
import { Track } from "./Track.tsx";

function Standing({ player }: { player: string }): ReactNode {
  return (
    <Loaded of={useAll("GET /v1/staff/players/{id}/passes", {}, { player })}>
      {(all) => all.map((pass) => <Track key={pass.id} pass={pass} />)}
    </Loaded>
  );
}

/** Shows staff what a player sees. */
export default function PassesSection(): ReactNode {
  const t = useTranslator();
  return <PlayerLookup title={t.say("feature.passes")} icon="ticket" View={Standing} />;
}
