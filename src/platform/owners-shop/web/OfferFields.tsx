import { useState, type ReactNode } from "react";
import { AmountField, amountOf, BundleField, bundleOf, SelectField } from "guildhall/web";
import { useStrings, useTranslator, type Input, type RowOf } from "guildhall/web";
import { DurationField, durationOf, RequirementFields } from "../../offers/web/api.ts";
import { requirementsOf, RoleField } from "../../offers/web/api.ts";
import { LookFields, lookOf } from "./LookFields.tsx";
import { strings } from "./strings.ts";

export type Offer = RowOf<"GET /v1/staff/offers">;
type Terms = Omit<Input<"PUT /v1/staff/offers/{offer}">, "offer" | "reason">;

const KINDS = ["prize", "role", "bundle"] as const;
const PERIODS = ["day", "week", "season"] as const;

export function termsOf(valueOf: (name: string) => string, old?: Offer): Terms {
  const kind = valueOf("kind");
  const count = (name: string): number | undefined =>
    valueOf(name) ? amountOf(valueOf(name)) : undefined;
  const limit = count("limit");
  return {
    ...lookOf(valueOf),
    cost: bundleOf(valueOf("cost")),
    gives: kind === "role" ? undefined : bundleOf(valueOf("gives")),
    prize: kind === "prize" || undefined,
    role:
      kind === "role" ? { id: valueOf("role"), lasts: durationOf(valueOf, "lasts") } : undefined,
    stock: count("stock"),
    limit: limit && { count: limit, per: PERIODS.find((each) => each === valueOf("per")) },
    requires: requirementsOf(valueOf, old?.requires),
    until: old?.until,
  };
}

export function OfferFields({ offer }: { offer?: Offer }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const [kind, setKind] = useState(
    offer?.role ? "role" : !offer || offer.prize ? "prize" : "bundle",
  );
  const unlimited = { placeholder: t.say("unlimited"), required: false };
  const periods = PERIODS.map((id) => ({ id, name: words.say("owners_shop.per", { per: id }) }));
  return (
    <>
      <LookFields initial={offer} />
      <SelectField
        name="kind"
        label={t.say("kind")}
        options={KINDS.map((id) => ({ id, name: t.say(`kind_${id}`) }))}
        value={kind}
        onChange={({ target }) => setKind(target.value)}
      />
      {kind === "role" ? (
        <>
          <RoleField name="role" label={t.say("role")} initial={offer?.role?.id} toGive />
          <DurationField
            name="lasts"
            label={t.say("lasts")}
            placeholder={t.say("forGood")}
            initial={offer?.role?.lasts}
          />
        </>
      ) : (
        <BundleField
          key={kind}
          label={t.say(kind === "prize" ? "alsoGives" : "gives")}
          optional={kind === "prize"}
          initial={offer?.gives}
        />
      )}
      <BundleField
        name="cost"
        label={t.say("cost")}
        optional={offer !== undefined}
        initial={offer?.cost}
      />
      <AmountField
        name="stock"
        label={t.say("stock")}
        defaultValue={offer?.stock?.size}
        {...unlimited}
      />
      <div className="offers-pair">
        <AmountField
          name="limit"
          label={t.say("limit")}
          defaultValue={offer?.limit?.count}
          {...unlimited}
        />
        <SelectField
          name="per"
          label={t.say("per")}
          options={[{ id: "", name: t.say("never") }, ...periods]}
          defaultValue={offer?.limit?.per}
        />
      </div>
      <RequirementFields initial={offer?.requires} />
    </>
  );
}
