import { Component, Suspense, useEffect, type ReactNode } from "react";
import { matchRoute, Route, useLocation, useRouter } from "wouter";
import { Empty, LinkButton, Loading, Refused, useRealm, useStrings } from "../kit/index.ts";
import { useTranslator, Warning } from "../kit/index.ts";
import { pages } from "../pages/index.ts";
import { OtherPages, type Page } from "../pages/page.ts";
import { strings } from "./strings.ts";

const pagesOf = (features: string[]): Page[] =>
  pages.filter(({ feature }) => feature === undefined || features.includes(feature));

/** The pages that this realm offers. */
export const usePages = (): Page[] => pagesOf(useRealm().features);

/** The page at the present address. One that was switched off stays, so that games can end. */
export function usePage(): Page | undefined {
  const { parser } = useRouter();
  const [location] = useLocation();
  const { features, closed } = useRealm();
  return pagesOf([...features, ...closed]).find(
    ({ path }) => matchRoute(parser, path, location)[0],
  );
}

/** Keeps a page that fails, or whose script cannot be fetched, from taking the hall with it. */
export class Boundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError = (error: unknown): object => ({ error });

  override render(): ReactNode {
    const { error } = this.state;
    if (error) return <Refused error={error} retry={() => location.reload()} />;
    return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
  }
}

export function CurrentPage(): ReactNode {
  const t = useStrings(strings);
  const page = usePage();
  const others = usePages();
  const server = useTranslator();
  const title = page ? t.label(page.title) : t.say("lost");
  useEffect(() => void scrollTo(0, 0), [page]);

  return (
    <main id="page" className="page stack" tabIndex={-1}>
      <title>{`${title} · ${t.say("brand")}`}</title>
      {page && !others.includes(page) && <Warning>{server.say("refusal.feature_off")}</Warning>}
      {page ? (
        <Boundary key={page.path}>
          <Route path={page.path}>
            <OtherPages value={others}>
              <page.Component />
            </OtherPages>
          </Route>
        </Boundary>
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
