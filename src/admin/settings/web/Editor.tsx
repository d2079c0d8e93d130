import { useId, useState, type ReactNode } from "react";
import { Field, ReasonDialog, SelectField, useRealm, useStrings } from "guildhall/web";
import { isWithin, lengthOf, readValue } from "../rules/values.ts";
import { isCurrency, STALE, useSayValue, useTellSaved, type Setting } from "./setting.ts";
import { strings } from "./strings.ts";

/** Says what was typed back in words, and keeps its form from being sent while it is no value. */
function FigureField({ setting }: { setting: Setting }): ReactNode {
  const { unit, least, most, optional } = setting;
  const t = useStrings(strings);
  const say = useSayValue(setting);
  const [typed, setTyped] = useState(say(setting.value));
  const value = readValue(setting, typed);
  const bounds =
    least === null
      ? ""
      : t.say(most === null ? "atLeast" : "between", { least: say(least), most: say(most) });
  const fault = value === undefined ? t.say("unreadable") : isWithin(setting, value) ? "" : bounds;
  const hints = [lengthOf(unit) && t.say("durationHint"), bounds, optional && t.say("optional")];
  const meaning =
    value === undefined || say(value) === typed ? "" : t.say("means", { value: say(value) });
  return (
    <Field
      ref={(input) => input?.setCustomValidity(fault)}
      name="value"
      label={t.say("value")}
      hint={[meaning, ...hints].filter(Boolean).join(" ")}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      onFocus={({ target }) => target.select()}
      autoComplete="off"
      required
      data-autofocus
    />
  );
}

function ValueField({ setting }: { setting: Setting }): ReactNode {
  const { key, type, value, choices } = setting;
  const t = useStrings(strings);
  const say = useSayValue(setting);
  const zones = useId();
  const { currencies } = useRealm();
  const field = { name: "value", label: t.say("value"), defaultValue: String(value ?? "") };
  if (type === "boolean") return <input type="hidden" name="value" value={String(!value)} />;
  if (type === "choice") {
    return <SelectField {...field} options={choices.map((id) => ({ id, name: say(id) }))} />;
  }
  if (isCurrency(setting) && currencies.some(({ id }) => id === value))
    return <SelectField {...field} options={currencies} />;
  if (type !== "text") return <FigureField setting={setting} />;
  return (
    <>
      <Field
        {...field}
        type={key.endsWith(".color") ? "color" : "text"}
        list={zones}
        dir="auto"
        autoComplete="off"
        onFocus={({ target }) => target.select()}
        required
        data-autofocus
      />
      <datalist id={zones}>
        {key === "realm.timeZone" &&
          ["UTC", ...Intl.supportedValuesOf("timeZone")].map((zone) => (
            <option key={zone} value={zone} />
          ))}
      </datalist>
    </>
  );
}

export function Editor(props: { setting: Setting; onClose: () => void }): ReactNode {
  const { setting, onClose } = props;
  const { key, label, main, type, value, group, description } = setting;
  const t = useStrings(strings);
  const isSwitch = type === "boolean";
  return (
    <ReasonDialog
      route="PUT /v1/staff/settings/{key}"
      input={(valueOf) => ({ key, value: valueOf("value") })}
      stale={STALE}
      title={label}
      icon="gears"
      confirm={t.say(isSwitch ? (value ? "turnOff" : "turnOn") : "save")}
      danger={isSwitch && value === true}
      onDone={useTellSaved(setting)}
      onClose={onClose}
    >
      {group === "features" ? (
        <p className="dim">{t.say("featuresIntro")}</p>
      ) : (
        (t.locale === "en" || !main) && (
          <p className="dim" lang="en" dir="ltr">
            {description}
          </p>
        )
      )}
      <ValueField setting={setting} />
      <code className="tuning-key" dir="ltr">
        {key}
      </code>
    </ReasonDialog>
  );
}
