import { useEffect, type ReactNode } from "react";
import { matchRoute, Route, useLocation, useRouter } from "wouter";
import type { Page } from "../kit/features/define.ts";
import { usePages } from "../kit/features/registry.ts";
import { Boundary, Empty, LinkButton, Loading, useIsLoadingPlugins } from "../kit/index.ts";
import { useStrings, useTranslator, Warning } from "../kit/index.ts";
import { strings } from "./strings.ts";

/** The page at the present address. One that was switched off stays, so that games can end. */
export function usePage(): Page | undefined {
  const { parser } = useRouter();
  const [location] = useLocation();
  return usePages({ closed: true }).find(({ path }) => matchRoute(parser, path, location)[0]);
}

export function CurrentPage(): ReactNode {
  const t = useStrings(strings);
  const page = usePage();
  const others = usePages();
  const server = useTranslator();
  const isLoading = useIsLoadingPlugins();
  const title = page ? t.label(page.title) : t.say(isLoading ? "brand" : "lost");
  useEffect(() => void scrollTo(0, 0), [page]);

  return (
    <main id="page" className="page stack" tabIndex={-1}>
      <title>{`${title} · ${t.say("brand")}`}</title>
      {page && !others.includes(page) && <Warning>{server.say("refusal.feature_off")}</Warning>}
      {page ? (
        <Boundary key={page.path}>
          <Route path={page.path}>
            <page.Component />
          </Route>
        </Boundary>
      ) : isLoading ? (
        <Loading />
      ) : (
        <Empty icon="spider-web" title={title}>
          <p>{t.say("lostText")}</p>
          <LinkButton href="/" variant="primary">
            {t.say("home")}
          </LinkButton>
        </Empty>
      )}
    </main>
  );
}
