// Discord roles that are earned. Those that are sold are offers.
import type { ReactNode } from "react";
import { defineStrings, Money, Panel, Tag, tint, useRead } from "guildhall/web";
import { useStrings, useTranslator, type Reply } from "guildhall/web";
import "./roles.css";

const ROLES = "GET /v1/players/{id}/discord-roles";

type Role = Reply<typeof ROLES>["data"][number];

const strings = defineStrings({
  en: { title: "Discord roles to earn" },
  fa: { title: "نقش‌های به‌دست‌آوردنی دیسکورد" },
});

export function RoleName({ name, color }: Pick<Role, "name" | "color">): ReactNode {
  return (
    <strong className="role-name" style={tint(color ?? "#99aab5")}>
      <bdi>{name}</bdi>
    </strong>
  );
}

export function RoleTerms({ terms, goal }: Pick<Role, "terms" | "goal">): ReactNode {
  const t = useTranslator();
  if (terms.kind === "sale") return <Money amount={terms.amount} currency={terms.currency} />;
  if (terms.kind === "achievement")
    return t.say("discord.role.achievement", { goal: goal ?? terms.achievement });
  return t.say(`discord.role.${terms.activity ? "activity" : "level"}`, { level: terms.level });
}

export function RoleShelf(): ReactNode {
  const t = useStrings(strings);
  const said = useTranslator();
  const all = useRead(ROLES, {}).data?.data ?? [];
  const roles = all.filter(({ terms }) => terms.kind !== "sale");
  if (roles.length === 0) return null;

  return (
    <Panel icon="ribbon-medal" title={t.say("title")}>
      <ul className="role-shelf">
        {roles.map((role) => (
          <li key={role.role}>
            <div>
              <RoleName {...role} />
              <div className="dim">
                <RoleTerms {...role} />
              </div>
            </div>
            {role.status !== "open" && <Tag>{said.say(`discord.role.${role.status}`)}</Tag>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
