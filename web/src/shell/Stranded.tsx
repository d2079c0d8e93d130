import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { createSavedStore, LinkButton, Refused, useStore, useTranslator } from "../kit/index.ts";
import { pages } from "../pages/index.ts";
import type { Page } from "../pages/page.ts";
import { Boundary } from "./routing.tsx";

/** The features of the realm when it was last reached, between spaces. */
export const knownFeatures = createSavedStore("features");

interface Failure {
  error: unknown;
  retry: () => unknown;
}

function useOfflinePages(): Page[] {
  const features = useStore(knownFeatures)?.split(" ") ?? [];
  return pages.filter(
    ({ offline, feature }) => offline && (!feature || features.includes(feature)),
  );
}

/** Why something could not be loaded, and the pages that need no server. */
function OfflineOffer(failure: Failure): ReactNode {
  const { locale } = useTranslator();
  return (
    <div className="offline-offer">
      <Refused {...failure} />
      {useOfflinePages().map(({ href, title }) => (
        <LinkButton key={href} href={href} variant="primary" size="large">
          {title[locale]}
        </LinkButton>
      ))}
    </div>
  );
}

/** All that is left of the app when its realm cannot be reached. */
export function Stranded(failure: Failure): ReactNode {
  const [location] = useLocation();
  const page = useOfflinePages().find(({ href }) => href === location);
  return (
    <div className="hall">
      <div className="hall-middle">
        <main className="page stack">
          <Boundary>{page ? <page.Component /> : <OfflineOffer {...failure} />}</Boundary>
        </main>
      </div>
    </div>
  );
}
