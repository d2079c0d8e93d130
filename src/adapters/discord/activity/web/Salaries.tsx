import type { ReactNode } from "react";
import { AmountField, amountOf, Field, Money, Panel, SelectField } from "guildhall/web";
import { StaffAction, Table, useStrings } from "guildhall/web";
import { rolesOf, stale, type PanelProps } from "./settings.ts";
import { strings } from "./strings.ts";

const ROUTE = "PUT /v1/staff/discord/activity/salaries/{role}";

export function Salaries({ server, settings: { salaries, currency } }: PanelProps): ReactNode {
  const t = useStrings(strings);
  const roles = rolesOf(server);
  const nameOf = (role: string): string =>
    roles.find(({ id }) => id === role)?.name ?? t.say("elsewhere");
  const add = (
    <StaffAction
      route={ROUTE}
      input={(valueOf) => ({
        server: server.id,
        role: valueOf("role"),
        amount: amountOf(valueOf("amount")),
        hours: Number(valueOf("hours")),
      })}
      {...{ stale, title: t.say("setSalary"), confirm: t.say("save") }}
      variant="primary"
    >
      <SelectField name="role" label={t.say("role")} options={roles} />
      <AmountField name="amount" label={t.name("currency", currency)} />
      <Field
        name="hours"
        label={t.say("hours")}
        {...{ type: "number", min: 1, max: 8760, defaultValue: 24, required: true }}
      />
    </StaffAction>
  );
  return (
    <Panel icon="receive-money" title={t.say("salaries")} action={add}>
      <Table
        label={t.say("salaries")}
        empty={t.say("noSalaries")}
        rows={salaries}
        keyOf={({ role }) => role}
        columns={[
          { title: t.say("role"), cell: ({ role }) => <bdi>{nameOf(role)}</bdi> },
          { title: t.say("amount"), cell: ({ amount }) => <Money {...{ amount, currency }} /> },
          { title: t.say("every"), cell: ({ hours }) => t.duration(hours * 3600) },
          {
            cell: ({ role }) => (
              <StaffAction
                route={ROUTE}
                input={{ server: server.id, role, amount: 0 }}
                {...{ stale, title: t.isolate(nameOf(role)), label: t.say("remove") }}
              />
            ),
          },
        ]}
      />
    </Panel>
  );
}
