import { useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { AmountField, amountOf, Avatar, CurrencyField, Field, LinkButton } from "guildhall/web";
import { Loaded, Money, Panel, RoleTag, SelectField, StaffAction, Tag } from "guildhall/web";
import { useFeature, useMay, useRead, useRealm, useStrings, Warning, type Me } from "guildhall/web";
import { MODES } from "../../rules/adjustment.ts";
import { Entries } from "../ledger/Entries.tsx";
import { Actions } from "../log/Actions.tsx";
import { Appoint } from "../team/Appoint.tsx";
import { useKeyOffer } from "../team/keys.tsx";
import { Badges, Items } from "./Belongings.tsx";
import { PLAYER_PAGE } from "./reads.ts";
import { Scores } from "./Scores.tsx";
import { strings } from "./strings.ts";

export function Player({ id }: { id: string }): ReactNode {
  const t = useStrings(strings);
  return (
    <Loaded of={useRead("GET /v1/players/{id}", {}, { player: id })}>
      {(player) => (
        <>
          <Heading player={player} />
          <Balances player={player} />
          <div className="staff-belongings">
            <Items player={player} />
            <div className="stack">
              <Badges player={player} />
              <Scores player={player} />
            </div>
          </div>
          <History player={id} />
          <Panel className="stack" title={t.say("log")} icon="quill-ink">
            <Actions player={id} />
          </Panel>
        </>
      )}
    </Loaded>
  );
}

function History({ player }: { player: string }): ReactNode {
  const t = useStrings(strings);
  const [currency, setCurrency] = useState("");
  const options = [{ id: "", name: t.say("everyCurrency") }, ...useRealm().currencies];
  return (
    <Panel className="stack" title={t.say("history")} icon="open-book">
      <CurrencyField options={options} onChange={({ target }) => setCurrency(target.value)} />
      <Entries search={{ player, currency: currency || undefined, limit: 10 }} />
    </Panel>
  );
}

function Heading({ player }: { player: Me }): ReactNode {
  const { id, name, level, image, proUntil, frozen } = player;
  const t = useStrings(strings);
  const may = useMay();
  const [, navigate] = useLocation();
  const hasPlans = useFeature("payments");
  const found = useRead("GET /v1/staff/players", { search: id, limit: 1 }).data?.data[0];
  const keys = useKeyOffer(id);
  const on = { player: id, stale: PLAYER_PAGE };
  return (
    <Panel className="stack">
      <header className="staff-player">
        <Avatar name={name} equipped={player.equipped} image={image} size={72} />
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p className="dim">
            <bdi>{id}</bdi>
          </p>
          <p className="dim">{t.say("facts", { level, date: t.date(player.createdAt) })}</p>
          <p className="row">
            {found?.role && <RoleTag role={found.role} />}
            {found?.saved === false && <Tag color="var(--text-dim)">{t.say("guest")}</Tag>}
            {frozen && <Tag color="#7db8ff">{t.say("frozen")}</Tag>}
            {proUntil && <Tag>{t.say("proUntil", { date: t.date(proUntil) })}</Tag>}
          </p>
        </div>
        <LinkButton href="/staff/players" variant="ghost" size="small">
          {t.say("back")}
        </LinkButton>
      </header>
      <div className="row">
        <StaffAction
          {...on}
          route="PUT /v1/staff/players/{id}/name"
          icon="quill-ink"
          title={t.say("rename")}
          input={(valueOf) => ({ name: valueOf("name") })}
        >
          <Field name="name" label={t.say("name")} defaultValue={name} required dir="auto" />
        </StaffAction>
        <StaffAction
          {...on}
          route="PUT /v1/staff/players/{id}/frozen"
          icon="snowflake-2"
          title={t.say(frozen ? "thaw" : "freeze")}
          input={{ frozen: !frozen }}
        >
          {!frozen && <p>{t.say("freezeText")}</p>}
        </StaffAction>
        {image && (
          <StaffAction
            {...on}
            route="DELETE /v1/staff/players/{id}/image"
            icon="photo-camera"
            title={t.say("removeImage")}
            input={{}}
            danger
          />
        )}
        {hasPlans && may("admin") && (
          <StaffAction
            {...on}
            route="POST /v1/players/{id}/plan"
            icon="laurels"
            title={t.say("plan")}
            confirm={t.say("planChange")}
            input={(valueOf) => ({ days: Number(valueOf("sign")) * amountOf(valueOf("days")) })}
          >
            <SelectField
              name="sign"
              label={t.say("mode")}
              options={[
                { id: "1", name: t.say("add") },
                { id: "-1", name: t.say("remove") },
              ]}
            />
            <AmountField name="days" label={t.say("days")} />
          </StaffAction>
        )}
        {may("owner") && (
          <Appoint player={player} role={found?.role ?? undefined} label={t.say("appoint")} />
        )}
        {may("admin") && (
          <StaffAction
            route="DELETE /v1/staff/players/{id}"
            player={id}
            input={{}}
            icon="trash-can"
            title={t.say("deleteTitle", { player: name })}
            label={t.say("delete")}
            afterwards={keys.revoke}
            onDone={() => navigate("/staff/players", { replace: true })}
            danger
          >
            <Warning>{t.say("deleteText")}</Warning>
            {keys.field}
          </StaffAction>
        )}
      </div>
    </Panel>
  );
}

function Balances({ player }: { player: Me }): ReactNode {
  const t = useStrings(strings);
  const modes = useMay()("admin") ? MODES : [];
  return (
    <Panel title={t.say("balances")} icon="wallet">
      <ul className="grid staff-balances">
        {Object.entries(player.balances).map(([currency, amount]) => (
          <li key={currency} aria-label={t.name("currency", currency)}>
            <small className="dim">{t.name("currency", currency)}</small>
            <Money amount={amount} currency={currency} />
            <div className="row">
              {modes.map((mode) => (
                <StaffAction
                  key={mode}
                  route="POST /v1/staff/players/{id}/adjustments"
                  player={player.id}
                  stale={PLAYER_PAGE}
                  title={t.say("adjust", { mode, currency })}
                  label={t.say(mode)}
                  input={(valueOf) => ({ mode, currency, amount: amountOf(valueOf("amount")) })}
                >
                  <AmountField
                    name="amount"
                    label={t.say("amount")}
                    hint={t.say("holds", { player: player.name, amount })}
                    zero={mode === "set"}
                    data-autofocus
                  />
                </StaffAction>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
