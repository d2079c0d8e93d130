import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { Avatar, Button, Dialog, Icon, Money, Panel, useCommand, useStrings } from "guildhall/web";
import { CHANGES, type Guild, type Own } from "./guild.ts";
import { strings } from "./strings.ts";

type Person = Own["asking"][number];

/** A player with a line about them, and whatever can be done with them. */
export function PersonRow(props: { of: Person; note: ReactNode; children?: ReactNode }): ReactNode {
  const { id, name, equipped, image } = props.of;
  return (
    <li className="guild-person">
      <Avatar name={name} equipped={equipped} image={image} />
      <div>
        <Link href={`/p/${id}`}>
          <bdi>{name}</bdi>
        </Link>
        <small className="dim">{props.note}</small>
      </div>
      {props.children}
    </li>
  );
}

export function Members({ guild, leads }: { guild: Guild; leads: boolean }): ReactNode {
  const t = useStrings(strings);
  const [chosen, choose] = useState<string>();
  const managed = leads ? guild.members.find(({ id }) => id === chosen) : undefined;
  const crown = (
    <>
      <Icon name="crown" color="var(--gold)" /> {t.say("leader")}
    </>
  );
  return (
    <Panel title={t.say("size", { size: guild.size, places: guild.places })} icon="three-friends">
      <ul className="guild-people">
        {guild.members.map((member) => (
          <PersonRow
            key={member.id}
            of={member}
            note={
              member.id === guild.leader ? crown : t.say("since", { date: t.date(member.since) })
            }
          >
            <span title={t.say("deposited")}>
              <span className="visually-hidden">{t.say("deposited")}</span>
              <Money amount={member.deposited} compact />
            </span>
            {leads && member.id !== guild.leader && (
              <Button
                size="small"
                variant="ghost"
                icon="cog"
                aria-label={t.say("manage", { player: member.name })}
                onClick={() => choose(member.id)}
              />
            )}
          </PersonRow>
        ))}
      </ul>
      {managed && <Managing member={managed} onClose={() => choose(undefined)} />}
    </Panel>
  );
}

function Managing({ member, onClose }: { member: Person; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const handOver = useCommand("PUT /v1/players/{id}/guild/leader", CHANGES);
  const remove = useCommand("DELETE /v1/players/{id}/guild/members/{player}", CHANGES);
  const whom = { player: member.id };
  return (
    <Dialog title={member.name} icon="three-friends" onClose={onClose}>
      <p className="dim">{t.say("manageText")}</p>
      <Button
        icon="crown"
        pending={handOver.pending}
        onClick={() => handOver.send(whom).then(onClose)}
      >
        {t.say("handOver")}
      </Button>
      <Button
        variant="danger"
        icon="boot-kick"
        pending={remove.pending}
        onClick={() => remove.send(whom).then(onClose)}
      >
        {t.say("remove")}
      </Button>
    </Dialog>
  );
}
