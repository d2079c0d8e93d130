import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { defineStrings, Field, PagedTable, Panel, StaffAction, useMay } from "guildhall/web";
import { usePaged, useSearch, useStrings, Warning } from "guildhall/web";

const GUILDS = "GET /v1/guilds";

const strings = defineStrings({
  en: {
    search: "Find a guild by its name",
    guild: "Guild",
    level: "Level",
    members: "Members",
    none: "No such guild",
    rename: "Rename",
    name: "New name",
    dissolve: "Dissolve",
    dissolveTitle: "Dissolve “{name}”",
    dissolveText:
      "Its bank, its banners and any raid are lost for good. Its members keep all that is theirs.",
  },
  fa: {
    search: "جست‌وجوی انجمن با نام",
    guild: "انجمن",
    level: "سطح",
    members: "اعضا",
    none: "چنین انجمنی نداریم",
    rename: "تغییر نام",
    name: "نام تازه",
    dissolve: "انحلال",
    dissolveTitle: "انحلال «{name}»",
    dissolveText:
      "خزانه، درفش‌ها و یورش جاری‌اش برای همیشه از دست می‌رود. دارایی اعضا برایشان می‌ماند.",
  },
});

export default function Guilds(): ReactNode {
  const t = useStrings(strings);
  const isAdmin = useMay()("admin");
  const [typed, setTyped] = useState("");
  const search = useSearch(typed) || undefined;
  return (
    <Panel className="stack">
      <Field
        type="search"
        label={t.say("search")}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <PagedTable
        list={usePaged(GUILDS, { search, limit: 25 })}
        label={t.say("guild")}
        empty={t.say("none")}
        columns={[
          {
            title: t.say("guild"),
            cell: (guild) => (
              <Link href={`/guilds/${guild.id}`}>
                <bdi>{guild.name}</bdi>
              </Link>
            ),
          },
          { title: t.say("level"), numeric: true, cell: ({ level }) => t.number(level) },
          { title: t.say("members"), numeric: true, cell: ({ size }) => t.number(size) },
          {
            cell: (guild) => (
              <>
                <StaffAction
                  route="PUT /v1/staff/guilds/{guild}/name"
                  input={(valueOf) => ({ guild: guild.id, name: valueOf("name") })}
                  stale={[GUILDS]}
                  title={t.say("rename")}
                >
                  <Field
                    name="name"
                    label={t.say("name")}
                    defaultValue={guild.name}
                    required
                    dir="auto"
                  />
                </StaffAction>
                {isAdmin && (
                  <StaffAction
                    route="DELETE /v1/staff/guilds/{guild}"
                    input={{ guild: guild.id }}
                    stale={[GUILDS]}
                    title={t.say("dissolveTitle", { name: guild.name })}
                    label={t.say("dissolve")}
                    danger
                  >
                    <Warning>{t.say("dissolveText")}</Warning>
                  </StaffAction>
                )}
              </>
            ),
          },
        ]}
      />
    </Panel>
  );
}
