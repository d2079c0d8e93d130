// The two ways in which friends find each other: giving out a code, and looking one up.
import { useState, type ReactNode } from "react";
import { Button, copyText, Field, linkTo, Loaded, Panel, toast, useRead } from "guildhall/web";
import { openShareSheet, useSearch, useStrings, useTranslator } from "guildhall/web";
import { Actions } from "./Actions.tsx";
import { PersonRow } from "./PersonRow.tsx";
import { LOOK, SEARCH } from "./reads.ts";
import { strings } from "./strings.ts";

export function OwnCode(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const [byHand, setByHand] = useState<string>();

  async function copy(text: string): Promise<void> {
    if (await copyText(text)) toast({ icon: "linked-rings", title: t.say("copied") });
    else setByHand(text);
  }

  async function share(url: string): Promise<void> {
    if (!(await openShareSheet(url))) await copy(url);
  }

  return (
    <Panel title={words.say("friend_list.code")} icon="wax-seal" color={LOOK.color}>
      <Loaded of={useRead("GET /v1/players/{id}/friend-code", {})}>
        {({ code }) => (
          <div className="friends-own-code stack">
            <b className="friends-code" dir="ltr">
              {code}
            </b>
            <div className="row">
              <Button onClick={() => copy(code)}>{t.say("copy")}</Button>
              <Button icon="linked-rings" onClick={() => share(linkTo(`/friends/add/${code}`))}>
                {t.say("share")}
              </Button>
            </div>
            {byHand && <Field label={t.say("copyByHand")} value={byHand} dir="ltr" readOnly />}
          </div>
        )}
      </Loaded>
    </Panel>
  );
}

export function Search(): ReactNode {
  const t = useStrings(strings);
  const [typed, setTyped] = useState("");
  const text = useSearch(typed);
  const found = useRead(SEARCH, { text }, { enabled: text !== "", keepPrevious: true });
  return (
    <Panel title={t.say("find")} icon="magnifying-glass" color="#7db8ff">
      <div className="stack">
        <Field
          type="search"
          label={t.say("searchLabel")}
          hint={t.say("searchHint")}
          dir="auto"
          maxLength={200}
          autoComplete="off"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {text !== "" && (
          <Loaded of={found}>
            {({ data }) =>
              data.length === 0 ? (
                <p role="status">{t.say("nobodyFound")}</p>
              ) : (
                <ul className="friends-list">
                  {data.map((person) => (
                    <PersonRow key={person.id} person={person}>
                      {person.relation === "friends" && t.say("yourFriend")}
                      <Actions person={person} />
                    </PersonRow>
                  ))}
                </ul>
              )
            }
          </Loaded>
        )}
      </div>
    </Panel>
  );
}
