import { useState, type ReactNode } from "react";
import { Amounts, Field, PagedTable, Panel, PlayerLink, RoleTag, Tag, useMay } from "guildhall/web";
import { usePaged, useSearch, useStrings, type SectionProps } from "guildhall/web";
import { PayMany } from "./PayMany.tsx";
import { Player } from "./Player.tsx";
import { strings } from "./strings.ts";
import "./players.css";

export default function Players({ detail }: SectionProps): ReactNode {
  return detail === undefined ? <Finder /> : <Player key={detail} id={detail} />;
}

function Finder(): ReactNode {
  const t = useStrings(strings);
  const may = useMay();
  const [typed, setTyped] = useState("");
  const search = useSearch(typed);
  const players = usePaged("GET /v1/staff/players", { search, limit: 25 });
  const title = t.say(search ? "found" : "newest");
  return (
    <Panel
      className="stack"
      title={title}
      icon="three-friends"
      action={may("admin") && <PayMany />}
    >
      <Field
        type="search"
        label={t.say("search")}
        hint={t.say("searchHint")}
        maxLength={128}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <PagedTable
        list={players}
        label={title}
        empty={t.say("nobody")}
        columns={[
          {
            title: t.say("player"),
            cell: ({ id, name, role, saved, frozen }) => (
              <>
                <PlayerLink id={id} name={name} frozen={frozen} /> {role && <RoleTag role={role} />}{" "}
                {!saved && <Tag color="var(--text-dim)">{t.say("guest")}</Tag>}
                <small>
                  <bdi>{id}</bdi>
                </small>
              </>
            ),
          },
          {
            title: t.say("balances"),
            cell: ({ balances }) => (
              <span className="row">
                <Amounts
                  amounts={Object.fromEntries(
                    Object.entries(balances).filter(([, held]) => held !== 0),
                  )}
                />
              </span>
            ),
          },
          { title: t.say("joined"), numeric: true, cell: ({ createdAt }) => t.date(createdAt) },
        ]}
      />
    </Panel>
  );
}
