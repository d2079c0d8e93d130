import type { ReactNode } from "react";
import { Link, useLocation, useParams } from "wouter";
import { Boundary, Empty, Icon, Loaded, PageHeader, ROLE, RoleTag, Tabs } from "guildhall/web";
import { useFeature, useMay, useRead, useSections, useStrings } from "guildhall/web";
import { GROUPS } from "./groups.ts";
import { strings } from "./strings.ts";
import { Unsaved } from "./Unsaved.tsx";
import "./staff.css";

export default function Staff(): ReactNode {
  const t = useStrings(strings);
  const isDemo = useFeature("demo");
  return (
    <Loaded of={useRead(ROLE, {})}>
      {({ role }) => (
        <>
          <PageHeader icon="wax-seal" title={t.say("title")} subtitle={role && t.say("subtitle")}>
            {role && <RoleTag role={role} />}
          </PageHeader>
          {role && !isDemo && <Unsaved />}
          {role ? (
            <Sections />
          ) : (
            <Empty icon="locked-door" title={t.say("closed")}>
              <p>{t.say("closedText")}</p>
            </Empty>
          )}
        </>
      )}
    </Loaded>
  );
}

/** With no more sections than this, they are not grouped. */
const FEW_SECTIONS = 5;

function Sections(): ReactNode {
  const t = useStrings(strings);
  const may = useMay();
  const [, navigate] = useLocation();
  const params = useParams<{ section?: string; detail?: string }>();
  const offered = useSections().filter(({ role }) => may(role));
  const current = offered.find(({ id }) => id === params.section) ?? offered[0];
  if (!current) return null;
  const groups = GROUPS.flatMap((group) => {
    const sections = offered.filter(
      (each) => GROUPS.find(({ id }) => id === each.group)?.id === group.id,
    );
    return sections[0] ? { ...group, sections, href: `/staff/${sections[0].id}` } : [];
  });
  const open =
    offered.length > FEW_SECTIONS
      ? groups.find(({ sections }) => sections.includes(current))
      : undefined;
  return (
    <div className="stack staff-console">
      {open && (
        <nav className="staff-groups" aria-label={t.say("groups")}>
          {groups.map(({ href, icon, title }) => (
            <Link key={href} href={href} aria-current={href === open.href}>
              <Icon name={icon} />
              {t.label(title)}
            </Link>
          ))}
        </nav>
      )}
      <Tabs
        label={t.say("title")}
        tabs={(open?.sections ?? offered).map(({ id, icon, title }) => ({
          id,
          icon,
          label: t.label(title),
        }))}
        value={current.id}
        onChange={(id) => navigate(`/staff/${id}`)}
      >
        <Boundary key={current.id}>
          <current.Component detail={current.id === params.section ? params.detail : undefined} />
        </Boundary>
      </Tabs>
    </div>
  );
}
