import { useState, type ReactNode } from "react";
import { defineStrings, Field, Icon, Loaded, Panel, PlayerField, PlayerLink } from "guildhall/web";
import { RarityTag, SelectField, StaffAction, Table, useAll, useRealm } from "guildhall/web";
import { useStrings, type RowOf } from "guildhall/web";

const BADGES = "GET /v1/badges";
type Badge = NonNullable<RowOf<typeof BADGES>["badge"]>;

const ICONS = [
  ...["ribbon-medal", "trophy-cup", "laurels", "crown", "star-medal", "heart-wings"],
  ...["carnival-mask", "ladybug", "paint-brush", "crossed-swords", "sun", "diamond-trophy"],
];

const strings = defineStrings({
  en: {
    title: "Badges that staff award",
    text: "A badge has one owner, and is never taken back.",
    none: "No badge yet",
    badge: "Badge",
    owner: "Owner",
    create: "New badge",
    edit: "Edit",
    save: "Save",
    name: "Name",
    description: "Description",
    emblem: "Emblem",
    rarity: "Rarity",
    award: "Award",
    awardTitle: "Award “{name}”",
  },
  fa: {
    title: "نشان‌هایی که گردانندگان می‌دهند",
    text: "هر نشان یک صاحب دارد و هرگز پس گرفته نمی‌شود.",
    none: "هنوز نشانی نیست",
    badge: "نشان",
    owner: "صاحب",
    create: "نشان تازه",
    edit: "ویرایش",
    save: "ذخیره",
    name: "نام",
    description: "توضیح",
    emblem: "نماد",
    rarity: "کمیابی",
    award: "اهدا",
    awardTitle: "اهدای «{name}»",
  },
});

export default function Badges(): ReactNode {
  const t = useStrings(strings);
  const badges = useAll(BADGES, {});
  const manual = badges.data?.flatMap(({ badge, owner }) =>
    badge?.manual ? { badge, owner } : [],
  );
  return (
    <Panel className="stack" title={t.say("title")} icon="ribbon-medal" action={<Define />}>
      <p className="dim">{t.say("text")}</p>
      <Loaded of={{ ...badges, data: manual }}>
        {(rows) => (
          <Table
            label={t.say("title")}
            rows={rows}
            keyOf={({ badge }) => badge.id}
            empty={t.say("none")}
            columns={[
              {
                title: t.say("badge"),
                cell: ({ badge }) => (
                  <>
                    <Icon name={badge.icon} /> <bdi>{badge.name}</bdi>
                    <small>
                      <bdi>{badge.description}</bdi>
                    </small>
                  </>
                ),
              },
              { title: t.say("rarity"), cell: ({ badge }) => <RarityTag rarity={badge.rarity} /> },
              {
                title: t.say("owner"),
                cell: ({ owner }) =>
                  owner?.id ? <PlayerLink id={owner.id} name={owner.name} /> : owner?.name,
              },
              {
                cell: ({ badge, owner }) => (
                  <>
                    {!owner && <Award badge={badge} />}
                    <Define badge={badge} />
                  </>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function Award({ badge }: { badge: Badge }): ReactNode {
  const t = useStrings(strings);
  const [player, setPlayer] = useState<string | null>();
  return (
    <StaffAction
      route="POST /v1/players/{id}/badges"
      player={player ?? undefined}
      incomplete={!player}
      input={{ badge: badge.id }}
      stale={[BADGES]}
      title={t.say("awardTitle", { name: badge.name })}
      label={t.say("award")}
    >
      <PlayerField onPick={setPlayer} />
    </StaffAction>
  );
}

/** With no badge, it makes a new one. */
function Define({ badge }: { badge?: Badge }): ReactNode {
  const t = useStrings(strings);
  const { rarities } = useRealm();
  const icons = [...new Set([...(badge ? [badge.icon] : []), ...ICONS])];
  return (
    <StaffAction
      route="PUT /v1/badges/{badge}"
      stale={[BADGES]}
      title={t.say(badge ? "edit" : "create")}
      confirm={t.say("save")}
      input={(valueOf) => ({
        badge: badge?.id ?? `badge_${Date.now().toString(36)}`,
        name: valueOf("name"),
        description: valueOf("description").trim() || undefined,
        icon: valueOf("icon"),
        rarity: valueOf("rarity"),
      })}
    >
      <Field
        name="name"
        label={t.say("name")}
        defaultValue={badge?.name}
        required
        maxLength={64}
        dir="auto"
      />
      <Field
        name="description"
        label={t.say("description")}
        defaultValue={badge?.description}
        maxLength={200}
        dir="auto"
      />
      <fieldset className="staff-choices staff-icons">
        <legend>{t.say("emblem")}</legend>
        {icons.map((icon, index) => (
          <label key={icon}>
            <input
              type="radio"
              name="icon"
              value={icon}
              aria-label={icon}
              defaultChecked={index === 0}
            />
            <Icon name={icon} />
          </label>
        ))}
      </fieldset>
      <SelectField
        name="rarity"
        label={t.say("rarity")}
        options={rarities}
        defaultValue={badge?.rarity}
      />
    </StaffAction>
  );
}
