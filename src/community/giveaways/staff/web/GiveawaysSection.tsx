import type { ReactNode } from "react";
import { AmountField, amountOf, Bundle, BundleField, bundleOf, defineStrings } from "guildhall/web";
import { Field, PagedTable, Panel, PlayerLink, SelectField, StaffAction, Tag } from "guildhall/web";
import { useMay, usePaged, useStrings, useTranslator, type RowOf } from "guildhall/web";
import {
  DurationField,
  durationOf,
  RequirementFields,
} from "../../../../platform/offers/web/api.ts";
import { requirementsOf } from "../../../../platform/offers/web/api.ts";
import { USUAL_REQUIREMENTS } from "../../rules/terms.ts";

const strings = defineStrings({
  en: {
    start: "Start a giveaway",
    name: "What you give away",
    gives: "Each winner is paid",
    givesHint: "Add nothing for a prize that staff hand over.",
    places: "Winners",
    lasts: "Open for",
    entrants: "Entrants",
    status: "Status",
    end: "Draw now",
    cancel: "Call off",
    cancelText: "Nobody wins anything.",
    redraw: "Redraw",
    redrawText:
      "One more entrant wins. A replaced winner keeps what they already have, and loses a prize that is still waiting.",
    replaces: "In place of",
    nobody: "Nobody: add a winner",
  },
  fa: {
    start: "شروع قرعه‌کشی",
    name: "چه چیزی جایزه می‌دهید",
    gives: "آنچه هر برنده می‌گیرد",
    givesHint: "برای جایزه‌ای که گردانندگان تحویل می‌دهند چیزی اضافه نکنید.",
    places: "برندگان",
    lasts: "مدت",
    entrants: "شرکت‌کننده",
    status: "وضعیت",
    end: "قرعه‌کشی همین حالا",
    cancel: "لغو",
    cancelText: "هیچ‌کس چیزی نمی‌برد.",
    redraw: "قرعهٔ دوباره",
    redrawText:
      "یک شرکت‌کنندهٔ دیگر برنده می‌شود. برندهٔ قبلی آنچه گرفته را نگه می‌دارد و جایزهٔ تحویل‌نشده‌اش لغو می‌شود.",
    replaces: "به جای",
    nobody: "هیچ‌کس: یک برندهٔ اضافه",
  },
});

const GIVEAWAYS = "GET /v1/staff/giveaways";
const stale = [GIVEAWAYS] as const;

function Start(): ReactNode {
  const t = useStrings(strings);
  return (
    <StaffAction
      route="POST /v1/staff/giveaways"
      input={(valueOf) => ({
        name: valueOf("name"),
        gives: bundleOf(valueOf("gives")),
        places: amountOf(valueOf("places")),
        lasts: durationOf(valueOf, "lasts") ?? "",
        requires: requirementsOf(valueOf),
      })}
      stale={stale}
      title={t.say("start")}
      variant="primary"
    >
      <Field
        name="name"
        label={t.say("name")}
        maxLength={80}
        dir="auto"
        autoComplete="off"
        required
      />
      <BundleField label={t.say("gives")} optional />
      <small className="dim">{t.say("givesHint")}</small>
      <AmountField name="places" label={t.say("places")} defaultValue={1} />
      <DurationField name="lasts" label={t.say("lasts")} initial="1d" />
      <RequirementFields initial={USUAL_REQUIREMENTS} />
    </StaffAction>
  );
}

function Actions({ giveaway }: { giveaway: RowOf<typeof GIVEAWAYS> }): ReactNode {
  const t = useStrings(strings);
  const { id, name, status, winners, redrawable } = giveaway;
  const common = { input: { giveaway: id }, stale, title: t.isolate(name) };
  if (status === "open") {
    return (
      <>
        <StaffAction
          {...common}
          route="POST /v1/staff/giveaways/{giveaway}/end"
          label={t.say("end")}
        />
        <StaffAction
          {...common}
          route="DELETE /v1/staff/giveaways/{giveaway}"
          label={t.say("cancel")}
          danger
        >
          <p>{t.say("cancelText")}</p>
        </StaffAction>
      </>
    );
  }
  if (!redrawable) return null;
  return (
    <StaffAction
      {...common}
      route="POST /v1/staff/giveaways/{giveaway}/redraws"
      input={(valueOf) => ({ giveaway: id, replaces: valueOf("replaces") || undefined })}
      label={t.say("redraw")}
    >
      <p>{t.say("redrawText")}</p>
      <SelectField
        name="replaces"
        label={t.say("replaces")}
        options={[...winners, { id: "", name: t.say("nobody") }]}
      />
    </StaffAction>
  );
}

export default function GiveawaysSection(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const isAdmin = useMay()("admin");
  const title = words.say("feature.giveaways");
  return (
    <Panel title={title} icon="party-popper" action={isAdmin && <Start />}>
      <PagedTable
        label={title}
        empty={words.say("giveaways.none")}
        list={usePaged(GIVEAWAYS, { limit: 25 })}
        columns={[
          {
            title: t.say("name"),
            cell: ({ name, gives }) => (
              <div className="row">
                <bdi>{name}</bdi> <Bundle of={gives} />
              </div>
            ),
          },
          {
            title: t.say("status"),
            cell: ({ status, endsAt }) => (
              <>
                <Tag color={status === "open" ? "#5fd483" : "#a9b2d3"}>
                  {words.say("giveaways.status", { status })}
                </Tag>
                <small>{t.dateTime(endsAt)}</small>
              </>
            ),
          },
          { title: t.say("entrants"), numeric: true, cell: ({ entrants }) => t.number(entrants) },
          {
            title: t.say("places"),
            cell: ({ status, winners, places }) =>
              status === "open" ? (
                t.number(places)
              ) : (
                <span className="row">
                  {winners.map((winner) => (
                    <PlayerLink key={winner.id} {...winner} />
                  ))}
                </span>
              ),
          },
          isAdmin && { cell: (giveaway) => <Actions giveaway={giveaway} /> },
        ]}
      />
    </Panel>
  );
}
