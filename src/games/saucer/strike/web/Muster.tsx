import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Button, copyText, Countdown, linkTo, toast } from "guildhall/web";
import { useCommand, useStrings, useTranslator } from "guildhall/web";
import { InviteFriends } from "../../../../platform/friends/web/api.ts";
import { FULL_PARTY } from "../rules/terms.ts";
import { Roles } from "./Challenge.tsx";
import { CAREER, ENCOUNTER, hrefOf, type Career, type Encounter, type Member } from "./game.ts";
import { strings } from "./strings.ts";

const STALE = { stale: [ENCOUNTER, CAREER] } as const;

interface MusterProps {
  encounter: Encounter;
  me: Member | undefined;
}

/** How the recruiting stands, and the leader's button. */
export function Muster({ encounter, me }: MusterProps): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const begin = useCommand("POST /v1/players/{id}/strikes/{encounter}/start", STALE);
  const { id, party, leader, endsAt } = encounter;
  const missing = Math.max(0, FULL_PARTY - party.length);
  const player = party.find((each) => each.id === leader)?.name ?? "";

  async function invite(): Promise<void> {
    const link = linkTo(hrefOf(id));
    if (await copyText(link)) toast({ tone: "good", title: t.say("copied") });
    else toast({ title: link });
  }

  return (
    <div className="strike-muster">
      <strong role="status">
        {missing === 0 && me?.id === leader
          ? t.say("yourCall")
          : words.say("strike.recruiting", { missing, player })}
      </strong>
      <span className="dim">
        {words.say("strike.recruit_by")} · <Countdown until={endsAt} />
      </span>
      <div className="row">
        {me?.id === leader && (
          <Button
            variant="primary"
            icon="sword-clash"
            disabled={missing > 0}
            pending={begin.pending}
            onClick={() => begin.send({ encounter: id })}
          >
            {words.say("strike.begin")}
          </Button>
        )}
        {me && <InviteFriends game="strike" place={id} />}
        <Button icon="envelope" onClick={invite}>
          {t.say("invite")}
        </Button>
      </div>
    </div>
  );
}

/** Joins the party in a role, or changes a recruit's. */
export function Enlist({ encounter, me, career }: MusterProps & { career: Career }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const join = useCommand("PUT /v1/players/{id}/strikes/{encounter}", STALE);
  const { commitment } = career.rules;
  return (
    <>
      <Roles
        chosen={me?.role}
        label={me ? undefined : "strike.join_as"}
        choose={(role) => join.send({ encounter: encounter.id, role, maxPrice: commitment })}
      />
      {!me && (
        <p className="strike-note">
          {encounter.telegraph && t.say("watching")} {words.say("strike.cost", { commitment })}
        </p>
      )}
    </>
  );
}

export function Leave({ encounter: { id, practice } }: { encounter: Encounter }): ReactNode {
  const words = useTranslator();
  const [, navigate] = useLocation();
  const leave = useCommand("DELETE /v1/players/{id}/strikes/{encounter}", STALE);
  return (
    <Button
      icon="exit-door"
      pending={leave.pending}
      onClick={async () => (await leave.send({ encounter: id })) && navigate("/strike")}
    >
      {words.say(practice ? "strike.give_up" : "strike.leave")}
    </Button>
  );
}
