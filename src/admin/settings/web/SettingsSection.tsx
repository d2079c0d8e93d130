import { useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { Empty, Field, Loaded, Panel, SelectField, ShowMore, usePaged } from "guildhall/web";
import { useRead, useSearch, useStrings, type Input, type RowOf } from "guildhall/web";
import type { SectionProps } from "guildhall/web";
import { Rows } from "./Row.tsx";
import { GROUPS, SETTINGS } from "./setting.ts";
import { strings } from "./strings.ts";
import "./tuning.css";

type Group = RowOf<typeof GROUPS>;

/** Stands in the address where a group's id would. */
const CHANGED = "changed";

function Listed({ only }: { only: Input<typeof SETTINGS> }): ReactNode {
  const list = usePaged(SETTINGS, only);
  return (
    <>
      <Loaded of={list}>{(settings) => <Rows settings={settings} />}</Loaded>
      <ShowMore list={list} />
    </>
  );
}

function OneGroup({ group: { id, name, main, fine } }: { group: Group }): ReactNode {
  const t = useStrings(strings);
  const [unfolded, setUnfolded] = useState(main === 0);
  return (
    <Panel title={name} icon="gears">
      <p className="dim">{t.say(id === "features" ? "featuresIntro" : "intro")}</p>
      {main > 0 && <Listed only={{ group: id, main: true }} />}
      {fine > 0 && (
        <details
          className="tuning-fine"
          open={unfolded}
          onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
        >
          <summary>{t.say("fine", { count: fine })}</summary>
          {unfolded && <Listed only={{ group: id, main: false }} />}
        </details>
      )}
    </Panel>
  );
}

function Found(props: { only: Input<typeof SETTINGS>; groups: Group[]; empty: string }): ReactNode {
  const list = usePaged(SETTINGS, props.only);
  return (
    <>
      <Loaded of={list}>
        {(found) =>
          found.length === 0 ? (
            <Empty icon="gears" title={props.empty} />
          ) : (
            props.groups.map(({ id, name }) => {
              const settings = found.filter(({ group }) => group === id);
              return (
                settings.length > 0 && (
                  <Panel key={id} title={name} icon="gears">
                    <Rows settings={settings} />
                  </Panel>
                )
              );
            })
          )
        }
      </Loaded>
      <ShowMore list={list} />
    </>
  );
}

function Browser({ groups, chosen }: { groups: Group[]; chosen: string | undefined }): ReactNode {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  const search = useSearch(typed);
  const group =
    chosen === CHANGED ? undefined : (groups.find(({ id }) => id === chosen) ?? groups[0]);
  const changed = groups.reduce((sum, { overridden }) => sum + overridden, 0);
  const choices = [...groups, { id: CHANGED, name: t.say("changed"), overridden: changed }];
  const current = group?.id ?? CHANGED;
  function choose(id: string): void {
    setTyped("");
    navigate(`/staff/settings/${id}`);
  }

  return (
    <div className="tuning">
      <div className="tuning-finder">
        <Field
          type="search"
          label={t.say("search")}
          placeholder={t.say("searchHint")}
          maxLength={200}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <div className="tuning-picker">
          <SelectField
            label={t.say("show")}
            value={current}
            onChange={({ target }) => choose(target.value)}
            options={choices.map(({ id, name, overridden: count }) => ({
              id,
              name: count > 0 && id !== CHANGED ? t.say("counted", { name, count }) : name,
            }))}
          />
        </div>
        <nav className="tuning-groups" aria-label={t.say("show")}>
          {choices.map(({ id, name, overridden }) => (
            <button
              key={id}
              type="button"
              aria-current={!search && id === current}
              onClick={() => choose(id)}
            >
              {name}
              {overridden > 0 && <small>{t.number(overridden)}</small>}
            </button>
          ))}
        </nav>
      </div>
      <div className="stack">
        {search ? (
          <Found only={{ search }} groups={groups} empty={t.say("none")} />
        ) : group ? (
          <OneGroup key={group.id} group={group} />
        ) : (
          <Found only={{ overridden: true }} groups={groups} empty={t.say("noneChanged")} />
        )}
      </div>
    </div>
  );
}

export default function Settings({ detail }: SectionProps): ReactNode {
  return (
    <Loaded of={useRead(GROUPS, {})}>
      {({ data }) => <Browser groups={data} chosen={detail} />}
    </Loaded>
  );
}
