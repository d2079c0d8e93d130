import type { ReactNode } from "react";
import { useParams } from "wouter";
import { LinkButton, Loaded, PageHeader, Panel, useAll, useRead } from "guildhall/web";
import { useStrings, useTranslator } from "guildhall/web";
import { Actions } from "./Actions.tsx";
import { OwnCode, Search } from "./Finding.tsx";
import { PersonRow } from "./PersonRow.tsx";
import { BLOCKS, LOOK, onlineFirst, RELATION, REQUESTS, useFriends, type Person } from "./reads.ts";
import { strings } from "./strings.ts";

export default function Friends(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { code } = useParams();
  const requests = useAll(REQUESTS, { limit: 100 }).data ?? [];
  const blocked = useAll(BLOCKS, { limit: 100 }).data ?? [];
  const those = (wanted: Person["relation"]): Person[] =>
    requests.filter(({ relation }) => relation === wanted);
  return (
    <>
      <PageHeader
        icon={LOOK.icon}
        title={words.say("feature.friends")}
        subtitle={t.say("subtitle")}
      />
      {code && <LinkOwner code={code} />}
      <Group title={t.say("received")} icon="love-letter" people={those("received")} />
      <FriendList />
      <div className="friends-finding">
        <Search />
        <OwnCode />
      </div>
      <Group title={t.say("sent")} icon="sands-of-time" people={those("sent")} />
      <Group title={t.say("blocked")} icon="cancel" people={blocked} />
    </>
  );
}

/** Opening a link sends no request, since anyone could have put it in front of the player. */
function LinkOwner({ code }: { code: string }): ReactNode {
  const t = useStrings(strings);
  return (
    <Panel title={t.say("linkOwner")} icon="linked-rings">
      <Loaded of={useRead(RELATION, { player: code })}>
        {(person) => (
          <ul className="friends-list">
            <PersonRow person={person}>
              {person.relation === "friends" && t.say("yourFriend")}
              <Actions person={person} />
            </PersonRow>
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}

function Group({ people, ...head }: { title: string; icon: string; people: Person[] }): ReactNode {
  if (people.length === 0) return null;
  return (
    <Panel {...head} aria-label={head.title}>
      <ul className="friends-list">
        {people.map((person) => (
          <PersonRow key={person.id} person={person}>
            <Actions person={person} />
          </PersonRow>
        ))}
      </ul>
    </Panel>
  );
}

function FriendList(): ReactNode {
  const t = useStrings(strings);
  const list = useFriends();
  const all = list.data ?? [];
  const counts = { online: all.filter(({ online }) => online).length, all: all.length };
  const count = all.length > 0 && <small className="dim">{t.say("count", counts)}</small>;
  return (
    <Panel title={t.say("yours")} aria-label={t.say("yours")} action={count} {...LOOK}>
      <Loaded of={list}>
        {(friends) =>
          friends.length === 0 ? (
            <p>
              <strong>{t.say("noFriends")}</strong>
              <br />
              <span className="dim">{t.say("noFriendsText")}</span>
            </p>
          ) : (
            <div className="stack">
              <ul className="friends-list friends-roster">
                {onlineFirst(friends).map((friend) => (
                  <PersonRow key={friend.id} person={friend} online={friend.online}>
                    <Actions person={friend} />
                  </PersonRow>
                ))}
              </ul>
              <LinkButton href="/leaderboards?among=friends" icon="podium-winner" variant="ghost">
                {t.say("boards")}
              </LinkButton>
            </div>
          )
        }
      </Loaded>
    </Panel>
  );
}
