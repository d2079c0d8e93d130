import type { ReactNode } from "react";
import { useLocation, useParams } from "wouter";
import { Boundary, Empty, Loaded, PageHeader, ROLE, RoleTag, Tabs } from "guildhall/web";
import { useFeature, useMay, useRead, useSections, useStrings } from "guildhall/web";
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

function Sections(): ReactNode {
  const t = useStrings(strings);
  const may = useMay();
  const [, navigate] = useLocation();
  const params = useParams<{ section?: string; detail?: string }>();
  const offered = useSections().filter(({ role }) => may(role));
  const current = offered.find(({ id }) => id === params.section) ?? offered[0];
  if (!current) return null;
  return (
    <div className="stack staff-console">
      <Tabs
        label={t.say("title")}
        tabs={offered.map(({ id, icon, title }) => ({ id, icon, label: t.label(title) }))}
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
