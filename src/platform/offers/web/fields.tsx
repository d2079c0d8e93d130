// The console's fields for the terms of an offer, a giveaway or the lottery.
import type { ReactNode } from "react";
import { AmountField, amountOf, SelectField, useCatalog, useRead, useStrings } from "guildhall/web";
import { useTranslator, type RowOf } from "guildhall/web";
import { strings } from "./strings.ts";
import "./offers.css";

type Requirement = RowOf<"GET /v1/staff/offers">["requires"][number];
type ValueOf = (name: string) => string;

const UNITS = ["m", "h", "d"] as const;

/** Such as `7d`. Undefined when the field is empty. */
export const durationOf = (valueOf: ValueOf, name: string): string | undefined =>
  valueOf(name) ? `${amountOf(valueOf(name))}${valueOf(`${name}Unit`)}` : undefined;

interface DurationProps {
  name: string;
  label: string;
  initial?: string;
  /** What it means when it is left empty. Without this it is required. */
  placeholder?: string;
}

export function DurationField({ name, label, initial, placeholder }: DurationProps): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="offers-pair">
      <AmountField
        {...{ name, label, placeholder }}
        required={!placeholder}
        defaultValue={initial && parseInt(initial)}
      />
      <SelectField
        name={`${name}Unit`}
        label={t.say("unit")}
        options={UNITS.map((id) => ({ id, name: t.say(`unit_${id}`) }))}
        defaultValue={initial?.at(-1) ?? "d"}
      />
    </div>
  );
}

interface RoleProps {
  name: string;
  label: string;
  initial?: string;
  /** It offers only the roles that the bot can give, and needs one. */
  toGive?: boolean;
}

export function RoleField({ name, label, initial, toGive }: RoleProps): ReactNode {
  const t = useStrings(strings);
  const servers = useRead("GET /v1/staff/discord/servers", {}).data?.data ?? [];
  const roles = servers
    .flatMap((server) => server.roles)
    .filter(({ obstacle }) => !toGive || !obstacle);
  // The role that is set stays so while Discord has not answered.
  const kept =
    initial && !roles.some(({ id }) => id === initial) ? [{ id: initial, name: initial }] : [];
  const options = [...(toGive ? [] : [{ id: "", name: t.say("none") }]), ...kept, ...roles];
  if (!toGive && options.length === 1) return null;
  return (
    <SelectField
      key={options.length}
      {...{ name, label, options }}
      defaultValue={initial}
      required={toGive}
    />
  );
}

const LEVEL_STATS = ["activity_level", "level"];

const hasField = ({ role, owns, accountAge, stat = "" }: Requirement): boolean =>
  Boolean(role ?? owns ?? accountAge) || LEVEL_STATS.includes(stat);

/** What `RequirementFields` hold, and those of the `old` ones for which they have no field. */
export function requirementsOf(valueOf: ValueOf, old: Requirement[] = []): Requirement[] {
  const [role, level, owns] = ["needsRole", "needsLevel", "needsItem"].map(valueOf);
  const accountAge = durationOf(valueOf, "accountAge");
  return [
    ...old.filter((each) => !hasField(each)),
    ...(role ? [{ role }] : []),
    ...(level ? [{ stat: valueOf("levelStat"), goal: amountOf(level) }] : []),
    ...(owns ? [{ owns }] : []),
    ...(accountAge ? [{ accountAge }] : []),
  ];
}

export function RequirementFields({ initial = [] }: { initial?: Requirement[] }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const items = useCatalog().data ?? [];
  const was: Requirement = Object.assign({}, ...initial.filter(hasField)) as Requirement;
  const stats = LEVEL_STATS.filter((id) => id === "level" || words.hasName("stat", id));
  return (
    <details className="offers-needs" open={initial.length > 0}>
      <summary>{t.say("whoMay")}</summary>
      <div className="stack">
        <DurationField
          name="accountAge"
          label={t.say("accountAge")}
          placeholder={t.say("any")}
          initial={was.accountAge}
        />
        <RoleField name="needsRole" label={t.say("needsRole")} initial={was.role} />
        <div className="offers-pair">
          <AmountField
            name="needsLevel"
            label={t.say("needsLevel")}
            placeholder={t.say("any")}
            required={false}
            defaultValue={was.goal}
          />
          <SelectField
            name="levelStat"
            label={t.say("levelStat")}
            options={stats.map((id) => ({
              id,
              name: t.say(id === "level" ? "gameLevel" : "activityLevel"),
            }))}
            defaultValue={was.stat}
          />
        </div>
        <SelectField
          key={items.length}
          name="needsItem"
          label={t.say("needsItem")}
          options={[{ id: "", name: t.say("none") }, ...items]}
          defaultValue={was.owns}
        />
      </div>
    </details>
  );
}
