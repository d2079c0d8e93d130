// Discord roles that are sold or earned. Only a player who came from Discord is offered any.
import { useState, type ReactNode } from "react";
import { Button, defineStrings, Dialog, Form, Money } from "guildhall/web";
import { Panel, Tag, tint, useCommand, useMe, useRead } from "guildhall/web";
import { useStrings, useTranslator, Warning, type Reply } from "guildhall/web";
import "./roles.css";

const ROLES = "GET /v1/players/{id}/discord-roles";
const POLL_MS = 2000;

type Role = Reply<typeof ROLES>["data"][number];

const strings = defineStrings({
  en: {
    title: "Discord roles",
    buy: "Buy",
    terms:
      "The bot gives it to you in Discord within moments. If it can’t, you get everything back.",
    refunded: "Your last purchase was refunded.",
  },
  fa: {
    title: "نقش‌های دیسکورد",
    buy: "خرید",
    terms: "ربات تا لحظاتی دیگر آن را در دیسکورد به شما می‌دهد. اگر نتواند، همهٔ پولتان برمی‌گردد.",
    refunded: "پول خرید قبلی‌تان برگشت.",
  },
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
  if (terms.kind === "level") return t.say("discord.role.level", { level: terms.level });
  return t.say("discord.role.achievement", { goal: goal ?? terms.achievement });
}

function Checkout({ role, onClose }: { role: Role; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const buy = useCommand("POST /v1/players/{id}/discord-roles", { stale: [ROLES], quiet: true });
  if (role.terms.kind !== "sale") return null;
  const { currency, amount } = role.terms;

  async function submit(): Promise<void> {
    if (await buy.send({ role: role.role, currency, maxPrice: amount })) onClose();
  }

  return (
    <Dialog title={t.isolate(role.name)} icon="ribbon-medal" onClose={onClose}>
      <Form onSubmit={submit} refusal={buy.refusal}>
        <p>{t.say("terms")}</p>
        <Button type="submit" variant="primary" pending={buy.pending}>
          {t.say("buy")} <Money amount={amount} currency={currency} />
        </Button>
      </Form>
    </Dialog>
  );
}

export function RoleShelf(): ReactNode {
  const t = useStrings(strings);
  const said = useTranslator();
  const enabled = useMe().id.startsWith("discord:");
  const [chosen, choose] = useState<string>();
  const roles = useRead(ROLES, {}, { enabled }).data?.data ?? [];
  const isWaiting = roles.some(({ status }) => status === "waiting");
  useRead(ROLES, {}, { enabled: isWaiting, refetchInterval: POLL_MS });
  const buying = roles.find(({ role }) => role === chosen);
  if (roles.length === 0) return null;

  return (
    <Panel icon="ribbon-medal" title={t.say("title")}>
      <ul className="role-shelf">
        {roles.map((role) => {
          const isForSale = role.status === "open" && role.terms.kind === "sale";
          return (
            <li key={role.role}>
              <div>
                <RoleName {...role} />
                <div className="dim">
                  <RoleTerms {...role} />
                </div>
              </div>
              {role.status !== "open" && <Tag>{said.say(`discord.role.${role.status}`)}</Tag>}
              {isForSale && (
                <Button size="small" variant="primary" onClick={() => choose(role.role)}>
                  {t.say("buy")}
                </Button>
              )}
              {isForSale && role.cause && (
                <Warning>
                  {t.say("refunded")} {said.say("refusal.role_obstacle", { cause: role.cause })}
                </Warning>
              )}
            </li>
          );
        })}
      </ul>
      {buying && <Checkout role={buying} onClose={() => choose(undefined)} />}
    </Panel>
  );
}
