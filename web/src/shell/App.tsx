import { QueryClientProvider, useQuery } from "@tanstack/react-query";
import { useEffect, useLayoutEffect, type ReactNode } from "react";
import { Router, useLocation } from "wouter";
import { navigate, useBrowserLocation } from "wouter/use-browser-location";
import { RecoveryCode } from "../account/RecoveryCode.tsx";
import { cache, keyOf, refreshEverything } from "../kit/api/cache.ts";
import { setServerTime } from "../kit/api/clock.ts";
import { heldPlayer } from "../kit/api/spoilers.ts";
import { MeContext, RealmContext } from "../kit/api/contexts.ts";
import { knownFeatures, useIsLoadingPlugins } from "../kit/features/registry.ts";
import { followRealmLocale, useWantedLocale } from "../kit/i18n/locale.ts";
import { PhrasebookContext } from "../kit/i18n/words.ts";
import { api, inRealm, Loaded, Loading, useRead, useSignedIn, useStore } from "../kit/index.ts";
import { Welcome } from "../welcome/Welcome.tsx";
import { PlayerLayout, VisitorLayout } from "./Layout.tsx";
import { PluginLoader } from "./plugins.ts";
import { usePage } from "./routing.tsx";
import { Unreachable } from "./Unreachable.tsx";
import { Toasts } from "./Toasts.tsx";

const navigateInRealm: typeof navigate = (to, options) => navigate(inRealm(String(to)), options);
const useLocationInRealm = (): [string, typeof navigate] => [
  useBrowserLocation()[0],
  navigateInRealm,
];

export function App(): ReactNode {
  return (
    <QueryClientProvider client={cache}>
      <Router hook={useLocationInRealm} hrefs={inRealm}>
        <RealmProvider>{useSignedIn() ? <Member /> : <Visitor />}</RealmProvider>
      </Router>
    </QueryClientProvider>
  );
}

/** Loads what every page takes for granted: the realm, and the words for it. */
function RealmProvider({ children }: { children: ReactNode }): ReactNode {
  const locale = useWantedLocale();
  const phrasebook = useRead("GET /v1/phrasebooks/{locale}", { locale }, { keepPrevious: true });
  const realm = useQuery({
    queryKey: keyOf("GET /v1/realm"),
    async queryFn() {
      const reply = await api.call("GET /v1/realm", {});
      setServerTime(reply.now);
      knownFeatures.set(reply.features.join(" "));
      return reply;
    },
  });

  // Before the pages' first reads, whose replies hold names in the language that they ask in.
  useLayoutEffect(() => {
    if (realm.data) followRealmLocale(realm.data.locale);
  }, [realm.data]);

  const spoken = phrasebook.data?.locale ?? locale;
  useLayoutEffect(() => {
    document.documentElement.lang = spoken;
    document.dir = spoken === "fa" ? "rtl" : "ltr";
  }, [spoken]);

  const error = realm.error ?? phrasebook.error;
  useEffect(() => {
    if (!error) return;
    addEventListener("online", refreshEverything);
    return () => removeEventListener("online", refreshEverything);
  }, [error]);

  const data = realm.data && phrasebook.data && { realm: realm.data, book: phrasebook.data };
  if (!data && error) return <Unreachable error={error} retry={refreshEverything} />;
  return (
    <Loaded of={{ data, error, refetch: refreshEverything }}>
      {({ realm, book }) => (
        <RealmContext value={realm}>
          <PhrasebookContext value={book}>
            {children}
            <RecoveryCode />
            <Toasts />
            <PluginLoader />
          </PhrasebookContext>
        </RealmContext>
      )}
    </Loaded>
  );
}

function Member(): ReactNode {
  const player = useRead("GET /v1/players/{id}", {});
  const held = useStore(heldPlayer);
  return (
    <Loaded of={player}>
      {(me) => (
        <MeContext value={held ?? me}>
          <PlayerLayout key={me.id} />
        </MeContext>
      )}
    </Loaded>
  );
}

function Visitor(): ReactNode {
  const page = usePage();
  const [location] = useLocation();
  if (useIsLoadingPlugins() && !page && location !== "/") return <Loading />;
  return page?.public ? <VisitorLayout /> : <Welcome />;
}
