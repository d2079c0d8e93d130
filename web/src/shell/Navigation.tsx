import { Fragment, useEffect, useRef, useState, type ReactNode } from "react";
import { Link } from "wouter";
import { ofRealm } from "../kit/api/token.ts";
import { usePages, useWebs } from "../kit/features/registry.ts";
import { Dialog, Icon, useMedia, useStrings } from "../kit/index.ts";
import { useMay } from "../kit/staff/role.ts";
import { createSavedStore, useStore } from "../kit/store.ts";
import { Brand } from "./Brand.tsx";
import { Count, Counters } from "./counts.tsx";
import { barOf, entriesOf, entryOf, REWARDS, type Entry, type Listed } from "./groups.ts";
import { usePage } from "./routing.tsx";
import { strings } from "./strings.ts";
import "./navigation.css";

const useIsPhone = (): boolean => useMedia("(width < 860px)");

function useListed(): Listed[] {
  const isStaff = useMay()("moderator");
  const hasClaims = useWebs().some(({ home }) => home?.useClaimCount);
  const pages = usePages();
  // A plugin that has the address of the Rewards page keeps it.
  const isTaken = pages.filter(({ href }) => href === REWARDS).length > 1;
  return pages.flatMap(({ icon, ...page }) => {
    const isIdle = page.href === REWARDS && page.group === "rewards" && (isTaken || !hasClaims);
    return icon && !isIdle && (isStaff || !page.staff) ? { ...page, icon } : [];
  });
}

function useIsCurrent(): (entry: Entry) => boolean {
  const current = usePage();
  return ({ pages }) => pages.some(({ href }) => href === current?.href);
}

const lastGame = createSavedStore(ofRealm("lastGame"));

/** The game that was opened last, if there are several to choose from. */
function useLastGame(entries: readonly Entry[]): Entry | undefined {
  const games = entries.find(({ group }) => group === "games")?.pages ?? [];
  const current = usePage();
  const open = current?.group === "games" ? current.href : undefined;
  useEffect(() => void (open && lastGame.set(open)), [open]);
  const last = useStore(lastGame);
  const game = games.find(({ href }) => href === (open ?? last));
  return game && games.length > 1 ? entryOf(game) : undefined;
}

function Face({ entry: { icon, title, pages } }: { entry: Entry }): ReactNode {
  return (
    <>
      <Icon name={icon} />
      <span>{useStrings(strings).label(title)}</span>
      <Count pages={pages} />
    </>
  );
}

function Item({ entry, onClick }: { entry: Entry; onClick?: () => void }): ReactNode {
  const [{ href, load }] = entry.pages;
  return (
    <Link
      href={href}
      className="nav-item"
      aria-current={useIsCurrent()(entry) && (entry.pages.length > 1 || "page")}
      onClick={onClick}
      onPointerEnter={() => void load?.().catch(() => undefined)}
    >
      <Face entry={entry} />
    </Link>
  );
}

const itemsOf = (pages: readonly Listed[], onClick?: () => void): ReactNode =>
  pages.map((page) => <Item key={page.href} entry={entryOf(page)} onClick={onClick} />);

/** The games and the group that the player is in are listed. Each other group is one link. */
function Column({ entries }: { entries: Entry[] }): ReactNode {
  const t = useStrings(strings);
  const isCurrent = useIsCurrent();
  return entries.map((entry) => {
    const { pages, title, group } = entry;
    const isOpen = pages.length > 1 && (group === "games" || isCurrent(entry));
    // Its first link keeps its place as the group opens, and so keeps the focus.
    const shown = isOpen ? pages.map(entryOf) : [entry];
    return (
      <div
        key={pages[0].href}
        className="nav-group"
        data-open={isOpen}
        data-folds={pages.length > 1}
      >
        {isOpen && <small>{t.label(title)}</small>}
        {shown.map((each) => (
          <Item key={each.pages[0].href} entry={each} />
        ))}
      </div>
    );
  });
}

/** The pages of these entries as tiles, each group under its name. */
function Sheet({ entries, onClose }: { entries: Entry[]; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const only = entries.length === 1 ? entries[0] : undefined;
  const alone = entries.flatMap(({ pages }) => (pages.length === 1 ? pages : []));
  return (
    <Dialog
      title={only ? t.label(only.title) : t.say("navigation")}
      icon={only?.icon ?? "compass"}
      onClose={onClose}
    >
      {alone.length > 0 && <div className="nav-sheet">{itemsOf(alone, onClose)}</div>}
      {entries.map(
        ({ group, title, pages }) =>
          pages.length > 1 && (
            <section key={group} className="nav-sheet" data-large={only !== undefined}>
              {!only && <h3>{t.label(title)}</h3>}
              {itemsOf(pages, onClose)}
            </section>
          ),
      )}
    </Dialog>
  );
}

/** A column on a wide screen, and a bar on a phone. "More" opens a sheet of every page. */
export function Navigation({ children }: { children?: ReactNode }): ReactNode {
  const t = useStrings(strings);
  const isPhone = useIsPhone();
  const isCurrent = useIsCurrent();
  const [sheet, setSheet] = useState<"games" | "all">();
  const entries = entriesOf(useListed());
  const shown = isPhone ? barOf(entries) : entries;
  const game = useLastGame(entries);
  const hidden = entries.filter((entry) => !shown.includes(entry));

  const onBar = (entry: Entry): ReactNode =>
    entry.group === "games" && entry.pages.length > 1 ? (
      <Fragment key="games">
        <button
          type="button"
          className="nav-item"
          aria-haspopup="dialog"
          onClick={() => setSheet("games")}
        >
          <Face entry={entry} />
        </button>
        {game && <Item entry={game} />}
      </Fragment>
    ) : (
      <Item key={entry.pages[0].href} entry={entry} />
    );

  return (
    <>
      <Counters />
      <nav className="nav" aria-label={t.say("navigation")}>
        <Brand />
        {isPhone ? shown.map(onBar) : <Column entries={entries} />}
        {children}
        {(!isPhone || hidden.length > 0) && (
          <button
            type="button"
            className="nav-item nav-more"
            aria-haspopup="dialog"
            aria-current={hidden.some(isCurrent)}
            onClick={() => setSheet("all")}
          >
            <Icon name="hamburger-menu" />
            <span>{t.say(isPhone ? "more" : "allPages")}</span>
            <Count pages={hidden.flatMap(({ pages }) => pages)} />
          </button>
        )}
      </nav>
      {sheet && (
        <Sheet
          entries={
            sheet === "all" ? [...hidden, ...shown] : entries.filter(({ group }) => group === sheet)
          }
          onClose={() => setSheet(undefined)}
        />
      )}
    </>
  );
}

/** On a phone, a row of the pages in the present one's group. A game needs the room for itself. */
export function GroupRow(): ReactNode {
  const t = useStrings(strings);
  const row = useRef<HTMLElement>(null);
  const page = usePage();
  const entry = entriesOf(useListed()).find(useIsCurrent());
  const isShown = useIsPhone() && entry && entry.pages.length > 1 && entry.group !== "games";
  useEffect(() => {
    const link = row.current?.querySelector('[aria-current="page"]');
    link?.scrollIntoView({ inline: "center", block: "nearest" });
  }, [page]);
  return (
    isShown && (
      <nav ref={row} className="nav-row" aria-label={t.label(entry.title)}>
        {itemsOf(entry.pages)}
      </nav>
    )
  );
}
