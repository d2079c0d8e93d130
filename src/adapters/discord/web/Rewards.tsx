import type { ReactNode } from "react";
import { Loaded, Panel, StaffAction, Table, useRead, useStrings } from "guildhall/web";
import { useTranslator, Warning } from "guildhall/web";
import { RoleName, RoleTerms } from "../../../platform/shop/web/roles.tsx";
import { RewardFields, termsOf } from "./RewardFields.tsx";
import { REWARDS, type Reward, type Server } from "./servers.ts";
import { strings } from "./strings.ts";

const stale = [REWARDS] as const;

function Offer({ server, reward }: { server: Server; reward?: Reward }): ReactNode {
  const t = useStrings(strings);
  return (
    <StaffAction
      route="PUT /v1/staff/discord/rewards/{role}"
      input={(valueOf) => ({
        server: server.id,
        role: reward?.role ?? valueOf("role"),
        terms: termsOf(valueOf),
      })}
      stale={stale}
      title={reward ? t.isolate(reward.name) : t.say("add")}
      label={t.say(reward ? "change" : "add")}
      confirm={t.say("save")}
      variant={reward ? undefined : "primary"}
    >
      <RewardFields server={server} reward={reward} />
    </StaffAction>
  );
}

function Standing({ server, reward }: { server: Server; reward: Reward }): ReactNode {
  const t = useStrings(strings);
  const said = useTranslator();
  const role = server.roles.find(({ id }) => id === reward.role);
  const cause = role ? role.obstacle : "role_gone";
  if (cause) return <Warning>{said.say("refusal.role_obstacle", { cause })}</Warning>;
  if (reward.trouble === "rejected" || reward.trouble === "two_factor") {
    return <Warning>{said.say("refusal.role_obstacle", { cause: reward.trouble })}</Warning>;
  }
  return t.say(reward.trouble && reward.terms.kind !== "sale" ? "mended" : "works");
}

function LevelRoleMode(): ReactNode {
  const t = useStrings(strings);
  const said = useTranslator();
  const { data = [], replace = false } = useRead(REWARDS, {}).data ?? {};
  if (!data.some(({ terms }) => terms.kind === "level")) return null;
  return (
    <div className="row">
      {said.say(`discord.role.${replace ? "replace" : "stack"}`)}
      <StaffAction
        route="PUT /v1/staff/discord/level-roles"
        input={{ replace: !replace }}
        stale={stale}
        title={t.say(replace ? "toStack" : "toReplace")}
      />
    </div>
  );
}

export function Rewards({ server }: { server: Server }): ReactNode {
  const t = useStrings(strings);
  const said = useTranslator();
  return (
    <Panel icon="ribbon-medal" title={t.say("rewards")} action={<Offer server={server} />}>
      {!server.seesEveryChannel && <Warning>{said.say("discord.role.hidden_channels")}</Warning>}
      <Loaded of={useRead(REWARDS, {})}>
        {({ data }) => (
          <Table
            label={t.say("rewards")}
            empty={t.say("noRewards")}
            rows={data.filter((reward) => reward.server === server.id)}
            keyOf={({ role }) => role}
            columns={[
              { title: t.say("role"), cell: (reward) => <RoleName {...reward} /> },
              { title: t.say("how"), cell: (reward) => <RoleTerms {...reward} /> },
              { title: t.say("state"), cell: (reward) => <Standing {...{ server, reward }} /> },
              {
                cell: (reward) => (
                  <>
                    {reward.terms.kind !== "sale" && <Offer {...{ server, reward }} />}
                    <StaffAction
                      route="DELETE /v1/staff/discord/rewards/{role}"
                      input={{ role: reward.role }}
                      stale={stale}
                      title={t.isolate(reward.name)}
                      label={t.say("drop")}
                      danger
                    >
                      <p>{t.say("dropText")}</p>
                    </StaffAction>
                  </>
                ),
              },
            ]}
          />
        )}
      </Loaded>
      <LevelRoleMode />
    </Panel>
  );
}
