import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { createSavedStore, LinkButton, Refused, useStore, useTranslator } from "../kit/index.ts";
import { pages } from "../pages/index.ts";
import { Boundary } from "./routing.tsx";

/** The features of the realm when it was last reached, between spaces. */
export const knownFeatures = createSavedStore("features");

/** What is left when the realm cannot be reached: the cause, and the pages that need no server. */
export function Stranded({ error, retry }: { error: unknown; retry: () => unknown }): ReactNode {
  const { locale } = useTranslator();
  const [location] = useLocation();
  const features = useStore(knownFeatures)?.split(" ") ?? [];
  const usable = pages.filter(
    ({ offline, feature }) => offline && (!feature || features.includes(feature)),
  );
  const page = usable.find(({ href }) => href === location);
  if (page) {
    return (
      <div className="hall">
        <div className="hall-middle">
          <main className="page stack">
            <Boundary>
              <page.Component />
            </Boundary>
          </main>
        </div>
      </div>
    );
  }
  return (
    <main className="stranded">
      <Refused error={error} retry={retry} />
      {usable.map(({ href, title }) => (
        <LinkButton key={href} href={href} variant="primary" size="large">
          {title[locale]}
        </LinkButton>
      ))}
    </main>
  );
}
