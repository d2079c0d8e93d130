import type { ReactNode } from "react";
import { Icon, Tag, useRead, useStrings } from "guildhall/web";
import { Actions } from "./Actions.tsx";
import { LOOK, RELATION } from "./reads.ts";
import { strings } from "./strings.ts";
import "./friends.css";

export default function OnProfile({ player }: { player: string }): ReactNode {
  const t = useStrings(strings);
  const person = useRead(RELATION, { player }).data;
  if (!person) return null;
  return (
    <div className="friends-on-profile">
      <Icon name={LOOK.icon} />
      {person.code && (
        <span>
          <span className="dim">{t.say("code")}</span> <bdi dir="ltr">{person.code}</bdi>
        </span>
      )}
      {person.relation === "friends" && <Tag color={LOOK.color}>{t.say("yourFriend")}</Tag>}
      {person.relation === "received" && <Tag color={LOOK.color}>{t.say("asking")}</Tag>}
      <div className="friends-actions">
        <Actions person={person} />
      </div>
    </div>
  );
}
