import type { ReactNode } from "react";
import { PagedTable, Panel, PlayerLink, ROLE, RoleTag, StaffAction, Tag } from "guildhall/web";
import { useMay, usePaged, useStrings } from "guildhall/web";
import { Appoint, MEMBERS } from "./Appoint.tsx";
import { useKeyOffer } from "./keys.tsx";
import { strings } from "./strings.ts";

function Remove({ member }: { member: { id: string; name: string } }): ReactNode {
  const t = useStrings(strings);
  const keys = useKeyOffer(member.id);
  return (
    <StaffAction
      route="DELETE /v1/staff/members/{id}"
      player={member.id}
      input={{}}
      stale={[MEMBERS, ROLE]}
      title={t.say("removeTitle", { player: member.name })}
      label={t.say("remove")}
      afterwards={keys.revoke}
      danger
    >
      {keys.field}
    </StaffAction>
  );
}

export default function Team(): ReactNode {
  const t = useStrings(strings);
  const isOwner = useMay()("owner");
  const appoint = isOwner && <Appoint label={t.say("appoint")} />;
  return (
    <Panel className="stack" title={t.say("title")} icon="crown" action={appoint}>
      <PagedTable
        list={usePaged(MEMBERS, {})}
        label={t.say("title")}
        empty={t.say("none")}
        columns={[
          {
            title: t.say("member"),
            cell: ({ id, name, frozen, saved }) => (
              <>
                <PlayerLink id={id} name={name} frozen={frozen} />{" "}
                {!saved && <Tag color="var(--bad)">{t.say("unsaved")}</Tag>}
              </>
            ),
          },
          {
            title: t.say("role"),
            cell: ({ role, lent }) => (
              <>
                <RoleTag role={role} />
                {lent && <small>{t.say("lent")}</small>}
              </>
            ),
          },
          { title: t.say("since"), cell: ({ since }) => t.date(since) },
          isOwner && {
            cell: (member) => (
              <>
                <Appoint player={member} role={member.role} label={t.say("change")} />
                <Remove member={member} />
              </>
            ),
          },
        ]}
      />
    </Panel>
  );
}
