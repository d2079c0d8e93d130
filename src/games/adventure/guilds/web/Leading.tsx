import { useState, type ReactNode } from "react";
import { Button, Dialog, Field, Form, LinkButton } from "guildhall/web";
import { Panel, useCommand, useMe, useStrings } from "guildhall/web";
import { CHANGES, type Guild, type Own } from "./guild.ts";
import { PersonRow } from "./Members.tsx";
import { strings } from "./strings.ts";

const INVITE = "POST /v1/players/{id}/guild/invitations";

/** The leader's desk: requests, invitations, and who may walk in. */
export function Recruiting({ own, guild }: { own: Own; guild: Guild }): ReactNode {
  const t = useStrings(strings);
  const invite = useCommand(INVITE, { ...CHANGES, quiet: true });
  const accept = useCommand(INVITE, CHANGES);
  const reject = useCommand("DELETE /v1/players/{id}/guild/invitations/{player}", CHANGES);
  const door = useCommand("PUT /v1/players/{id}/guild/door", CHANGES);
  // A new key empties the form.
  const [sent, setSent] = useState(0);

  async function inviteTyped(player: string): Promise<void> {
    if (await invite.send({ player })) setSent(sent + 1);
  }
  const turnAway = (player: string, label: "decline" | "withdraw"): ReactNode => (
    <Button
      size="small"
      variant="ghost"
      pending={reject.pending}
      onClick={() => reject.send({ player })}
    >
      {t.say(label)}
    </Button>
  );

  return (
    <Panel title={t.say("recruit")} icon="envelope" className="guild-inline">
      <ul className="guild-people">
        {own.asking.map((person) => (
          <PersonRow key={person.id} of={person} note={t.say("asks")}>
            <Button
              size="small"
              variant="primary"
              pending={accept.pending}
              onClick={() => accept.send({ player: person.id })}
            >
              {t.say("accept")}
            </Button>
            {turnAway(person.id, "decline")}
          </PersonRow>
        ))}
        {own.invited.map((person) => (
          <PersonRow key={person.id} of={person} note={t.say("invited")}>
            {turnAway(person.id, "withdraw")}
          </PersonRow>
        ))}
      </ul>
      <Form
        key={sent}
        onSubmit={(valueOf) => inviteTyped(valueOf("player"))}
        refusal={invite.refusal}
      >
        <Field name="player" label={t.say("playerName")} required autoComplete="off" dir="auto" />
        <Button type="submit" pending={invite.pending}>
          {t.say("invite")}
        </Button>
      </Form>
      <p className="row">
        <span className="dim">{t.say(guild.open ? "isOpen" : "isClosed")}</span>
        <Button
          size="small"
          pending={door.pending}
          onClick={() => door.send({ open: !guild.open })}
        >
          {t.say(guild.open ? "close" : "open")}
        </Button>
      </p>
    </Panel>
  );
}

export function Leaving({ guild }: { guild: Guild }): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const [asking, setAsking] = useState(false);
  const leave = useCommand("POST /v1/players/{id}/guild/departure", CHANGES);
  const heir = guild.members.find(({ id }) => id !== me.id);
  const warning = !heir ? "leaveLast" : guild.leader === me.id ? "leaveLeader" : "leaveMember";
  return (
    <div className="row guild-foot">
      <LinkButton href="/leaderboards/guilds" variant="ghost" size="small" icon="podium-winner">
        {t.say("others")}
      </LinkButton>
      <Button variant="ghost" size="small" icon="exit-door" onClick={() => setAsking(true)}>
        {t.say("leave")}
      </Button>
      {asking && (
        <Dialog title={t.say("leave")} icon="exit-door" onClose={() => setAsking(false)}>
          <p>{t.say(warning, { player: heir?.name ?? "", bank: guild.bank })}</p>
          <Button
            variant="danger"
            pending={leave.pending}
            onClick={() => leave.send({ dissolve: !heir })}
          >
            {t.say(heir ? "leave" : "disband")}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
