import { chat, documentsOf, followLinksIn, playerOfUser, userInId } from "./chat/index.ts";
import { discord } from "./adapters/discord/index.ts";
import { DEFAULT_REALM, Engine } from "./engine/index.ts";
import type { Call, EngineOptions, Feature, InputOf, Operation, ReplyOf } from "./engine/index.ts";
import { builtInFeatures } from "./features.ts";
import { offerChoice } from "./feature-choice.ts";
import { giveWay } from "./later-names.ts";
import { providePayments, type PaymentOptions } from "./platform/payments/index.ts";
import { providePushKeys } from "./platform/push/index.ts";
import { signIn } from "./adapters/http/sign-in/index.ts";
import { identitySignIn } from "./adapters/http/sign-in/identities/index.ts";
import { importExport } from "./admin/import-export/index.ts";
import { findFeatureFaults } from "./adapters/plugins/index.ts";
import { openStore, type StoreOptions } from "./adapters/store/index.ts";
import { ThreadPool } from "./adapters/threads/index.ts";

const standardFeatures = [
  ...builtInFeatures,
  chat,
  signIn,
  identitySignIn,
  discord,
  importExport,
] as const;

/** The built-in features, among which content chooses, and then a maker's own. */
export const knownFeatures = (own: readonly Feature[] = []): Feature[] => [
  ...offerChoice(giveWay(standardFeatures, own)).map((feature) => ({ ...feature, builtIn: true })),
  ...own,
];

type Standard = NonNullable<(typeof standardFeatures)[number]["operations"]>[number];

/** Every built-in operation that has a route, by that route. */
export type Api = { [Op in Standard as NonNullable<Op["route"]>]: Op };

export interface GuildhallOptions
  extends StoreOptions, Omit<EngineOptions, "store" | "threads" | "features"> {
  /** Your own features, loaded after the built-in ones. */
  features?: readonly Feature[];
  /** With no provider, packs are listed but cannot be bought. */
  payments?: PaymentOptions;
}

/** Who calls and for whom. Left out, it is the library itself, with full rights, in `default`. */
export type CallOptions = Partial<Call>;

export interface Guildhall {
  readonly engine: Engine;
  /** Calls a built-in operation by its route, or any operation by its declaration. */
  call<R extends keyof Api>(
    route: R,
    input: InputOf<Api[R]>,
    options?: CallOptions,
  ): Promise<ReplyOf<Api[R]>>;
  call<Op extends Operation>(
    operation: Op,
    input: InputOf<Op>,
    options?: CallOptions,
  ): Promise<ReplyOf<Op>>;
  close(): Promise<void>;
}

/** An engine with the built-in features on an open store. It does nothing until it is started. */
export async function openEngine(options: GuildhallOptions): Promise<Engine> {
  const store = await openStore(options);
  try {
    const engine = new Engine({
      ...options,
      store,
      threads: new ThreadPool(),
      features: knownFeatures(options.features),
    });
    providePushKeys(engine, store.install);
    return engine;
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** Runs Guildhall in this process, with no server. */
export async function createGuildhall(options: GuildhallOptions = {}): Promise<Guildhall> {
  // These only warn: a program's feature may work in spite of what would keep a plugin from loading.
  for (const { message } of findFeatureFaults(options.features ?? [], knownFeatures)) {
    process.emitWarning(message, "GuildhallWarning");
  }
  return startGuildhall(options);
}

/** As `createGuildhall`, for features that have been checked. */
export async function startGuildhall(options: GuildhallOptions): Promise<Guildhall> {
  const engine = await openEngine(options);
  providePayments(engine, options.payments);
  await engine.start().catch(async (error: unknown) => {
    await engine.close();
    throw error;
  });
  return guildhallOf(engine);
}

export function guildhallOf(engine: Engine): Guildhall {
  const byRoute = new Map([...engine.operations.values()].map((op) => [op.route as string, op]));

  async function call(
    what: string | Operation,
    input?: never,
    how?: CallOptions,
  ): Promise<unknown> {
    const operation = typeof what === "string" ? byRoute.get(what) : what;
    if (!operation) throw new Error(`No operation has the route ${what as string}`);
    const defaults: Call = { realm: DEFAULT_REALM, caller: { kind: "system", id: "library" } };
    const as = { ...defaults, ...how };
    const user = as.player === as.caller.id ? undefined : userInId(as.player ?? "");
    if (user) as.player = await playerOfUser(documentsOf(engine, as.realm), user);
    const following = followLinksIn(engine, as.realm, operation, input ?? {});
    return engine.call(operation, following ? await following : (input ?? {}), as);
  }
  return { engine, call, close: () => engine.close() };
}
