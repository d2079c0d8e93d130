import { useState, type ReactNode } from "react";
import { Icon, StaffAction, useStrings } from "guildhall/web";
import { Editor } from "./Editor.tsx";
import { STALE, useSayValue, useTellSaved, type Setting } from "./setting.ts";
import { strings } from "./strings.ts";
import "./tuning.css";

function Row({ setting }: { setting: Setting }): ReactNode {
  const { key, label, main, description, type, value, overridden, heldBy, group } = setting;
  const t = useStrings(strings);
  const say = useSayValue(setting);
  const tellSaved = useTellSaved(setting);
  const [editing, setEditing] = useState(false);
  const fallback = say(setting.default);
  const isDescribed = group !== "features" && (t.locale === "en" || !main);
  return (
    <li className="tuning-row" data-overridden={overridden}>
      <div className="tuning-words">
        <strong>
          <bdi>{label}</bdi>
        </strong>
        {isDescribed && (
          <small>
            <bdi lang="en">{description}</bdi>
          </small>
        )}
        {heldBy && <small>{t.say("heldBy", { name: heldBy })}</small>}
      </div>
      {type === "boolean" ? (
        <input
          type="checkbox"
          role="switch"
          className="switch"
          aria-label={label}
          checked={value === true}
          disabled={heldBy !== null}
          onChange={() => setEditing(true)}
        />
      ) : (
        <button
          type="button"
          className="tuning-value"
          aria-label={`${say(value)}. ${t.say("change", { name: label })}`}
          onClick={() => setEditing(true)}
        >
          <bdi>{say(value)}</bdi>
          <Icon name="quill" />
        </button>
      )}
      {overridden && (
        <div className="tuning-default">
          <small>{t.say("default", { value: t.isolate(fallback) })}</small>
          <StaffAction
            route="POST /v1/staff/settings/{key}/reset"
            input={{ key }}
            stale={STALE}
            title={t.say("resetTitle", { name: label })}
            label={t.say("reset")}
            icon="anticlockwise-rotation"
            variant="ghost"
            onDone={tellSaved}
          >
            <p>
              {t.say("resetText", { value: t.isolate(say(value)), fallback: t.isolate(fallback) })}
            </p>
          </StaffAction>
        </div>
      )}
      {editing && <Editor setting={setting} onClose={() => setEditing(false)} />}
    </li>
  );
}

export function Rows({ settings }: { settings: Setting[] }): ReactNode {
  return (
    <ul className="tuning-rows">
      {settings.map((setting) => (
        <Row key={setting.key} setting={setting} />
      ))}
    </ul>
  );
}
