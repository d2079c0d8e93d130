import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { unreadMarks } from "../kit/features/points.ts";
import { useContributions, usePages } from "../kit/features/registry.ts";
import { Boundary, Dialog, Icon, useStrings } from "../kit/index.ts";
import { useMay } from "../kit/staff/role.ts";
import { Brand } from "./Brand.tsx";
import { usePage } from "./routing.tsx";
import { strings } from "./strings.ts";
import "./navigation.css";

function UnreadMark({ useUnread }: { useUnread: () => number }): ReactNode {
  const t = useStrings(strings);
  const count = useUnread();
  return count > 0 && <b className="nav-unread">{t.number(count)}</b>;
}

/** A column on a wide screen. On a phone, a bar of the first pages and a sheet of them all. */
export function Navigation({ children }: { children?: ReactNode }): ReactNode {
  const t = useStrings(strings);
  const current = usePage();
  const marks = useContributions(unreadMarks);
  const isStaff = useMay()("moderator");
  const [sheetOpen, setSheetOpen] = useState(false);
  const closeSheet = (): void => setSheetOpen(false);

  const links = usePages().map(
    (page) =>
      page.icon &&
      (isStaff || !page.staff) && (
        <Link
          key={page.path}
          href={page.href}
          className="nav-item"
          aria-current={page === current ? "page" : undefined}
          onClick={closeSheet}
          onPointerEnter={() => void page.load?.().catch(() => undefined)}
        >
          <Icon name={page.icon} />
          <span>{t.label(page.title)}</span>
          {marks
            .filter(({ href }) => href === page.href)
            .map(({ feature, useUnread }) => (
              <Boundary key={feature} quiet>
                <UnreadMark useUnread={useUnread} />
              </Boundary>
            ))}
        </Link>
      ),
  );

  return (
    <>
      <nav className="nav" aria-label={t.say("navigation")}>
        <Brand />
        {links}
        {children}
        <button type="button" className="nav-item nav-more" onClick={() => setSheetOpen(true)}>
          <Icon name="hamburger-menu" />
          <span>{t.say("more")}</span>
        </button>
      </nav>
      {sheetOpen && (
        <Dialog title={t.say("navigation")} icon="compass" onClose={closeSheet}>
          <div className="nav-sheet">{links}</div>
        </Dialog>
      )}
    </>
  );
}
