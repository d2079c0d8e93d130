import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { Page } from "../kit/features/define.ts";
import { usePages } from "../kit/features/registry.ts";
import { Boundary, LinkButton, Refused, useTranslator } from "../kit/index.ts";

interface Failure {
  error: unknown;
  retry: () => unknown;
}

const useOfflinePages = (): Page[] => usePages().filter(({ offline }) => offline);

/** Why something could not be loaded, and the pages that need no server. */
function OfflineOffer(failure: Failure): ReactNode {
  const t = useTranslator();
  return (
    <div className="offline-offer">
      <Refused {...failure} />
      {useOfflinePages().map(({ href, title }) => (
        <LinkButton key={href} href={href} variant="primary" size="large">
          {t.label(title)}
        </LinkButton>
      ))}
    </div>
  );
}

/** All that is left of the app when its realm cannot be reached. */
export function Unreachable(failure: Failure): ReactNode {
  const [location] = useLocation();
  const page = useOfflinePages().find(({ href }) => href === location);
  return (
    <div className="layout">
      <div className="layout-main">
        <main className="page stack">
          <Boundary>{page ? <page.Component /> : <OfflineOffer {...failure} />}</Boundary>
        </main>
      </div>
    </div>
  );
}
