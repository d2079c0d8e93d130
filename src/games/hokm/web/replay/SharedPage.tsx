import { useState, type ReactNode } from "react";
import { useParams } from "wouter";
import { LinkButton, Loaded, useRead, useStrings } from "guildhall/web";
import { Marquee } from "../Marquee.tsx";
import { Heading } from "./Heading.tsx";
import { Replayer, START } from "./Replayer.tsx";
import { strings } from "./strings.ts";

/** What a shared link opens, for visitors too. */
export default function SharedMatch(): ReactNode {
  const t = useStrings(strings);
  const [at, setAt] = useState(START);
  const read = useRead("GET /v1/hokm/replays/{link}", { link: useParams().link ?? "" });
  return (
    <>
      <Marquee title={t.say("sharedTitle")}>
        <p>
          <bdi>{read.data?.seats[read.data.seat]?.name}</bdi>
        </p>
      </Marquee>
      <Loaded of={read}>
        {(match) => (
          <div className="hokm-past">
            <div className="stack">
              <Heading match={match} />
              <LinkButton href="/hokm">{t.say("play")}</LinkButton>
            </div>
            <Replayer match={match} at={at} onMove={setAt} />
          </div>
        )}
      </Loaded>
    </>
  );
}
