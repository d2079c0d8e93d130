import { QueryClientProvider, useQuery } from "@tanstack/react-query";
import { useEffect, useLayoutEffect, type ReactNode } from "react";
import { Router } from "wouter";
import { navigate, useBrowserLocation } from "wouter/use-browser-location";
import { RecoveryCode } from "../account/RecoveryCode.tsx";
import { cache, keyOf, refreshEverything } from "../kit/api/cache.ts";
import { setServerTime } from "../kit/api/clock.ts";
import { heldPlayer } from "../kit/api/spoilers.ts";
import { MeContext, RealmContext } from "../kit/api/world.ts";
import { useWantedLocale } from "../kit/i18n/locale.ts";
import { PhrasebookContext } from "../kit/i18n/words.ts";
import { api, inRealm, Loaded, useRead, useSignedIn, useStore } from "../kit/index.ts";
import { Welcome } from "../welcome/Welcome.tsx";
import { Hall, Porch } from "./Hall.tsx";
import { usePage } from "./routing.tsx";
import { knownFeatures, Stranded } from "./Stranded.tsx";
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
        <World>{useSignedIn() ? <Member /> : <Visitor />}</World>
      </Router>
    </QueryClientProvider>
  );
}

/** Loads what every page takes for granted: the realm, and the words for it. */
function World({ children }: { children: ReactNode }): ReactNode {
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
  if (!data && error) return <Stranded error={error} retry={refreshEverything} />;
  return (
    <Loaded of={{ data, error, refetch: refreshEverything }}>
      {({ realm, book }) => (
        <RealmContext value={realm}>
          <PhrasebookContext value={book}>
            {children}
            <RecoveryCode />
            <Toasts />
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
          <Hall key={me.id} />
        </MeContext>
      )}
    </Loaded>
  );
}

function Visitor(): ReactNode {
  return usePage()?.public ? <Porch /> : <Welcome />;
}
