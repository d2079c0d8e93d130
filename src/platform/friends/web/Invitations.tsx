import type { ReactNode } from "react";
import { Avatar, Boundary, Button, Icon, useCommand, useContributions } from "guildhall/web";
import { LinkButton, useStrings } from "guildhall/web";
import { invitationCards } from "./points.ts";
import { ALERTS, useAlerts, type Alerts } from "./reads.ts";
import { strings } from "./strings.ts";
import "./friends.css";

/** Stands over every page while a friend waits for the player. Joining takes an invitation away. */
export function Invitations(): ReactNode {
  const invitations = useAlerts()?.invitations ?? [];
  if (invitations.length === 0) return null;
  return (
    <div className="friends-invitations" role="alert">
      {invitations.map((each) => (
        <Boundary key={each.from.id} quiet>
          <Invitation {...each} />
        </Boundary>
      ))}
    </div>
  );
}

function Invitation({ from, game, place }: Alerts["invitations"][number]): ReactNode {
  const t = useStrings(strings);
  const card = useContributions(invitationCards).find(({ feature }) => feature === game);
  const dismiss = useCommand("DELETE /v1/players/{id}/friend-invitations/{player}", {
    stale: [ALERTS],
  });
  if (!card) return null;
  return (
    <div className="friends-invitation">
      <Avatar name={from.name} equipped={from.equipped} image={from.image} size={44} />
      <p className="friends-who">
        <strong>{t.say("invites", { player: from.name })}</strong>
        <small>
          <Icon name={card.icon} />
          {t.label(card.title)}
        </small>
      </p>
      <div className="friends-actions">
        {card.Join ? (
          <card.Join place={place} />
        ) : (
          <LinkButton href={card.hrefOf(place)} variant="primary">
            {t.say("join")}
          </LinkButton>
        )}
        <Button
          variant="ghost"
          pending={dismiss.pending}
          onClick={() => dismiss.send({ player: from.id })}
        >
          {t.say("notNow")}
        </Button>
      </div>
    </div>
  );
}
