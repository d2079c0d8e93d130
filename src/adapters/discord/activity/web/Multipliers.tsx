import type { ReactNode } from "react";
import { Field, Panel, SelectField, StaffAction, Table, useStrings } from "guildhall/web";
import { channelsOf, rolesOf, stale, type PanelProps } from "./settings.ts";
import { strings } from "./strings.ts";

const ROUTE = "PUT /v1/staff/discord/activity/multipliers/{target}";

export function Multipliers({ server, settings }: PanelProps): ReactNode {
  const t = useStrings(strings);
  const [roles, channels] = [rolesOf(server), channelsOf(server)];
  const targets = [...roles, ...channels];
  const rows = (["roles", "channels"] as const).flatMap((of) =>
    settings.multipliers[of].map(({ id, times }) => ({
      ...{ of, target: id, times },
      name: targets.find((each) => each.id === id)?.name ?? t.say("elsewhere"),
    })),
  );
  const add = (
    <StaffAction
      route={ROUTE}
      input={(valueOf) => {
        const target = valueOf("target");
        const of: "roles" | "channels" = roles.some(({ id }) => id === target)
          ? "roles"
          : "channels";
        return { server: server.id, of, target, times: Number(valueOf("times")) };
      }}
      {...{ stale, title: t.say("setMultiplier"), confirm: t.say("save") }}
      variant="primary"
    >
      <SelectField name="target" label={t.say("target")} options={targets} />
      <Field
        name="times"
        label={t.say("times")}
        hint={t.say("timesHint")}
        {...{ type: "number", min: 0, max: 100, step: "any", defaultValue: 2, required: true }}
      />
    </StaffAction>
  );
  return (
    <Panel icon="sparkles" title={t.say("multipliers")} action={add}>
      <Table
        label={t.say("multipliers")}
        empty={t.say("noMultipliers")}
        rows={rows}
        keyOf={({ of, target }) => `${of} ${target}`}
        columns={[
          { title: t.say("target"), cell: ({ name }) => <bdi>{name}</bdi> },
          {
            title: t.say("times"),
            cell: ({ times }) => (times === 0 ? t.say("noXp") : `×${t.number(times)}`),
          },
          {
            cell: ({ of, target, name }) => (
              <StaffAction
                route={ROUTE}
                input={{ server: server.id, of, target, times: null }}
                {...{ stale, title: t.isolate(name), label: t.say("remove") }}
              />
            ),
          },
        ]}
      />
    </Panel>
  );
}
