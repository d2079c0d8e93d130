import type { ReactNode } from "react";
import { useParams } from "wouter";
import { ProfileCard, useCard } from "../../../../web/src/card/index.ts";
import { LinkButton, Loaded, useSignedIn, useStrings } from "../../../../web/src/kit/index.ts";
import { useTranslator } from "../../../../web/src/kit/index.ts";
import { Games } from "../../../../web/src/pages/home/games/index.tsx";
import { Sharing } from "./Sharing.tsx";
import { Stats } from "./Stats.tsx";
import { strings } from "./strings.ts";
import "./profile.css";

export default function PublicProfile(): ReactNode {
  const t = useStrings(strings);
  const server = useTranslator();
  const signedIn = useSignedIn();
  // The router leaves the colon of `discord%3A1` encoded, and an id has no other such character.
  const id = (useParams().id ?? "").replace(/%3a/gi, ":");
  return (
    <div className="profile-public stack">
      <Loaded of={useCard(id)}>
        {(card) => (
          <>
            <h1 className="visually-hidden">{server.say("card.of", { player: card.name })}</h1>
            <ProfileCard playerId={id} />
            <Sharing playerId={card.id} />
            <Games playerId={id} />
            {card.stats.length > 0 && <Stats playerId={id} />}
          </>
        )}
      </Loaded>
      {!signedIn && (
        <LinkButton href="/" variant="primary" size="large" icon="medieval-gate">
          {t.say("invite")}
        </LinkButton>
      )}
    </div>
  );
}
