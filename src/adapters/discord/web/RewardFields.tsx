import { useState, type ReactNode } from "react";
import { AmountField, amountOf, CurrencyField, Loaded, SelectField, useRead } from "guildhall/web";
import { useStrings, useTranslator, Warning } from "guildhall/web";
import { REWARDS, type Reward, type Server } from "./servers.ts";
import { strings } from "./strings.ts";

type Terms = Reward["terms"];

const KINDS = ["sale", "activity", "level", "achievement"] as const;

const kindOf = (terms: Terms): string =>
  terms.kind === "level" && terms.activity ? "activity" : terms.kind;

export function termsOf(valueOf: (name: string) => string): Terms {
  const kind = valueOf("kind") as (typeof KINDS)[number];
  if (kind === "activity")
    return { kind: "level", level: amountOf(valueOf("level")), activity: true };
  if (kind === "level") return { kind, level: amountOf(valueOf("level")) };
  if (kind === "achievement") return { kind, achievement: valueOf("achievement") };
  return { kind, currency: valueOf("currency"), amount: amountOf(valueOf("amount")) };
}

/** It offers the roles that the bot cannot give too, and says why as soon as one is picked. */
function RoleField({ server }: { server: Server }): ReactNode {
  const t = useStrings(strings);
  const said = useTranslator();
  const taken = useRead(REWARDS, {}).data?.data.map(({ role }) => role) ?? [];
  const roles = server.roles.filter(
    ({ id, obstacle }) => obstacle !== "built_in" && !taken.includes(id),
  );
  const [id, setId] = useState((roles.findLast(({ obstacle }) => !obstacle) ?? roles[0])?.id);
  const cause = roles.find((role) => role.id === id)?.obstacle;
  return (
    <>
      <SelectField
        name="role"
        label={t.say("role")}
        options={roles}
        value={id}
        onChange={({ target }) => setId(target.value)}
        required
      />
      {roles.length === 0 && <Warning>{t.say("noRoles")}</Warning>}
      {cause && <Warning>{said.say("refusal.role_obstacle", { cause })}</Warning>}
    </>
  );
}

function GoalField({ chosen }: { chosen?: string }): ReactNode {
  const t = useStrings(strings);
  return (
    <Loaded of={useRead("GET /v1/staff/discord/goals", {})}>
      {({ data }) => (
        <SelectField
          name="achievement"
          label={t.say("goal")}
          options={data.toSorted((a, b) =>
            a.name.localeCompare(b.name, t.locale, { numeric: true }),
          )}
          defaultValue={chosen}
        />
      )}
    </Loaded>
  );
}

export function RewardFields({ server, reward }: { server: Server; reward?: Reward }): ReactNode {
  const t = useStrings(strings);
  const [kind, setKind] = useState<string>(reward ? kindOf(reward.terms) : "sale");
  const was: { currency?: string; amount?: number; level?: number; achievement?: string } =
    reward?.terms ?? {};
  return (
    <>
      {!reward && <RoleField server={server} />}
      <SelectField
        name="kind"
        label={t.say("how")}
        options={KINDS.map((id) => ({ id, name: t.say(id) }))}
        value={kind}
        onChange={({ target }) => setKind(target.value)}
      />
      {kind === "sale" && (
        <div className="staff-filters">
          <AmountField name="amount" label={t.say("price")} defaultValue={was.amount} />
          <CurrencyField defaultValue={was.currency} />
        </div>
      )}
      {(kind === "level" || kind === "activity") && (
        <AmountField name="level" label={t.say("levelField")} defaultValue={was.level} />
      )}
      {kind === "achievement" && <GoalField chosen={was.achievement} />}
      <p className="dim">{t.say(kind === "sale" ? "saleHint" : "earnedHint")}</p>
    </>
  );
}
