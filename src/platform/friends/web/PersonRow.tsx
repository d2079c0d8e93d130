import type { ReactNode } from "react";
import { Link } from "wouter";
import { Avatar, useStrings } from "guildhall/web";
import type { Person } from "./reads.ts";
import { strings } from "./strings.ts";
import "./friends.css";

interface PersonRowProps {
  person: Person;
  /** Known only of friends. Anyone else is shown with their code, which tells namesakes apart. */
  online?: boolean;
  /** Its buttons. */
  children?: ReactNode;
}

export function PersonRow({ person, online, children }: PersonRowProps): ReactNode {
  const t = useStrings(strings);
  const { id, name, equipped, image, level, code } = person;
  return (
    <li className="friends-person" data-online={online}>
      <Link href={`/p/${id}`}>
        <span className="friends-face">
          <Avatar name={name} equipped={equipped} image={image} size={44} />
        </span>
        <span className="friends-who">
          <bdi>{name}</bdi>
          <small>
            {t.say("level", { level })}
            {online === undefined ? (
              code && <bdi dir="ltr">{code}</bdi>
            ) : (
              <span className="friends-status">{t.say(online ? "online" : "offline")}</span>
            )}
          </small>
        </span>
      </Link>
      <div className="friends-actions">{children}</div>
    </li>
  );
}
