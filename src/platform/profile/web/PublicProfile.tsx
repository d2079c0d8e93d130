import type { ReactNode } from "react";
import { useParams } from "wouter";
import { GameCards, LinkButton, Loaded, ProfileCard, useCard, useSignedIn } from "guildhall/web";
import { Boundary, useContributions, useStrings, useTranslator } from "guildhall/web";
import { profileActions } from "./api.ts";
import { Sharing } from "./Sharing.tsx";
import { Stats } from "./Stats.tsx";
import { strings } from "./strings.ts";
import "./profile.css";

export default function PublicProfile(): ReactNode {
  const t = useStrings(strings);
  const server = useTranslator();
  const signedIn = useSignedIn();
  const actions = useContributions(profileActions);
  // The router leaves the colon of `discord%3A1` encoded, and an id has no other such character.
  const id = (useParams().id ?? "").replace(/%3a/gi, ":");
  return (
    <div className="profile-public stack">
      <Loaded of={useCard(id)}>
        {(card) => (
          <>
            <h1 className="visually-hidden">{server.say("card.of", { player: card.name })}</h1>
            <ProfileCard playerId={id} />
            {signedIn &&
              actions.map(({ feature, Action }) => (
                <Boundary key={feature} quiet>
                  <Action player={card.id} />
                </Boundary>
              ))}
            <Sharing playerId={card.id} />
            <GameCards playerId={id} />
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
