import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { followLinksIn, userInId } from "../../chat/index.ts";
import { DEFAULT_REALM, Refusal, requireScope, scopeOf } from "../../engine/index.ts";
import type { Call, Effect, Engine, Locale, Operation, Route } from "../../engine/index.ts";
import { matchLocale } from "../../i18n/index.ts";
import type { Authenticate, Identity } from "./credentials.ts";
import { diskQuota, isSmall, MEMORY_LIMIT, memoryQuota } from "./large-bodies.ts";
import { MeteredBody, SpooledBody } from "./large-bodies.ts";
import { networkOf, type Limit } from "./limits.ts";
import { guessedAccount, type GuessLimit } from "./sign-in/guesses.ts";
import { renewals, signInAttempts } from "./sign-in/index.ts";
import { expectUpload } from "./slow-uploads.ts";

type Fields = Record<string, unknown>;

export interface Guards {
  authenticate: Authenticate;
  admit: Engine["admit"];
  /** The player of a Discord user, which is `discord:<id>` unless they have linked another. */
  playerOfUser: (realm: string, user: string) => Promise<string>;
  perPlayer: Limit;
  perAddress: Limit;
  perStranger: Limit;
  perAccount: GuessLimit;
}

export interface RouteParts {
  method: string;
  path: string;
  /** The path's parameters that are input; `{id}` is the player. */
  inPath: string[];
  /** The rest of the input. */
  others: string[];
  /** Those of the others that come in the query string, since the body is absent or is a file. */
  inQuery: string[];
  upload: Effect["upload"];
}

export function partsOf(operation: Operation, route: Route): RouteParts {
  const [method, path] = route.split(" ") as [string, string];
  const fields = Object.keys(operation.input.shape);
  const isInPath = (field: string): boolean => path.includes(`{${field}}`);
  const others = fields.filter((field) => !isInPath(field));
  const upload = operation.kind === "effect" ? operation.upload : undefined;
  const isInQuery = (field: string): boolean =>
    upload ? field !== upload.field && !upload.headers?.[field] : method === "GET";
  const [inPath, inQuery] = [fields.filter(isInPath), others.filter(isInQuery)];
  return { method, path, inPath, others, inQuery, upload };
}

export function localeOf({ headers }: FastifyRequest): Locale | undefined {
  const header = headers["accept-language"];
  return header === undefined ? undefined : matchLocale(header.split(","));
}

export const credentialOf = ({ headers }: FastifyRequest): string | undefined =>
  /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1];

const keyOf = ({ headers }: FastifyRequest): string | undefined =>
  headers["idempotency-key"] as string | undefined;

export function realmOf(request: FastifyRequest): string {
  const { realm = DEFAULT_REALM } = request.query as Fields;
  if (typeof realm !== "string") throw new Refusal("invalid_realm");
  return realm;
}

/** The realm of a request's credential. A stranger may name any realm, even one that is not there. */
export function admittedRealmOf(request: FastifyRequest): string | undefined {
  const call = (request as { admission?: Admission }).admission?.call;
  return call?.caller.kind === "anonymous" ? undefined : call?.realm;
}

async function identify(
  request: FastifyRequest,
  operation: Operation,
  guards: Guards,
): Promise<Identity> {
  if (signInAttempts.has(operation)) await guards.perAddress(networkOf(request.ip));
  const credential = credentialOf(request);
  // A stale token must not stand between someone and signing in again, or a public page.
  const anonymous = (): Identity => ({
    realm: realmOf(request),
    caller: { kind: "anonymous", id: "" },
  });
  if (operation.access === "public") {
    const isNamed = credential !== undefined && !("realm" in (request.query as Fields));
    const visitor = isNamed ? await guards.authenticate(credential).catch(anonymous) : anonymous();
    if (visitor.caller.kind !== "key")
      await guards.perStranger(networkOf(request.ip), operation.weight);
    return visitor;
  }

  if (credential === undefined) throw new Refusal("unauthorized");
  const renewalKey = renewals.has(operation) ? keyOf(request) : undefined;
  const identity = await guards.authenticate(credential, renewalKey);
  const { realm, caller } = identity;
  if (caller.kind === "player") await guards.perPlayer(`${realm} ${caller.id}`);
  return identity;
}

async function callOf(
  request: FastifyRequest,
  operation: Operation,
  guards: Guards,
): Promise<Call> {
  const { realm, caller } = await identify(request, operation, guards);
  let { id: player } = request.params as { id?: string };
  if (player === "me") {
    if (caller.kind !== "player")
      throw new Refusal(caller.kind === "key" ? "invalid_me" : "unauthorized");
    player = caller.id;
  }
  const user = player === undefined || player === caller.id ? undefined : userInId(player);
  if (user !== undefined) player = await guards.playerOfUser(realm, user);
  const key = keyOf(request);
  const call = { realm, caller, player, key, locale: localeOf(request) };

  await guards.admit(operation, call);
  if (caller.scopes) requireScope(caller, scopeOf(operation));
  if (key !== undefined && !/^[\x20-\x7e]{1,255}$/.test(key)) {
    throw new Refusal("invalid_idempotency_key");
  }
  return call;
}

function inputOf(
  request: FastifyRequest,
  { inPath, inQuery, upload }: RouteParts,
  body: unknown,
): Fields {
  const input: Fields = upload
    ? { [upload.field]: body ?? new Uint8Array() }
    : { ...(body as Fields | undefined) };
  for (const [field, header] of Object.entries(upload?.headers ?? {})) {
    input[field] = request.headers[header];
  }
  for (const field of inQuery) input[field] = (request.query as Fields)[field];
  for (const field of inPath) {
    if (field in input)
      throw new Refusal("invalid_input", { field, cause: "it belongs in the path" });
    input[field] = (request.params as Fields)[field];
  }
  return input;
}

/** Whose quota a request's body counts against. A key has none of its own. */
function senderOf(request: FastifyRequest): string | undefined {
  const { realm, caller } = request.getDecorator<Admission>("admission").call;
  if (caller.kind === "key") return undefined;
  return caller.kind === "player" ? `${realm} ${caller.id}` : networkOf(request.ip);
}

interface Admission {
  call: Call;
  at: number;
}

/** A request whose body took longer than this to arrive has its credential checked again. */
const ADMISSION_LASTS_MS = 1000;

async function answer(
  engine: Engine,
  guards: Guards,
  operation: Operation,
  request: FastifyRequest,
  sent: Fields,
): Promise<unknown> {
  const { call, at } = request.getDecorator<Admission>("admission");
  if (operation.access !== "public" && performance.now() - at > ADMISSION_LASTS_MS) {
    await callOf(request, operation, guards);
  }
  const following = followLinksIn(engine, call.realm, operation, sent);
  const input = following ? await following : sent;
  const run = (): Promise<unknown> =>
    fileOf(operation)
      ? engine.call(operation, input, call)
      : engine.callForJson(operation, input, call);
  const account = guessedAccount(operation, input, call);
  return await (account ? guards.perAccount(account, networkOf(request.ip), run) : run());
}

const fileOf = (operation: Operation): Effect["file"] =>
  operation.kind === "effect" ? operation.file : undefined;

const JSON_HEADERS = {
  "content-type": "application/json; charset=utf-8",
  "cache-control": "no-store",
};

function setHeaders(reply: FastifyReply, operation: Operation): void {
  const file = fileOf(operation);
  if (!file) return void reply.headers(JSON_HEADERS);
  void reply
    .type(file.mediaType)
    .header("cache-control", file.maxAgeSeconds ? `max-age=${file.maxAgeSeconds}` : "no-store")
    .header("vary", "accept-language, origin")
    .header(
      "content-security-policy",
      "default-src 'none'; img-src data:; style-src 'unsafe-inline'",
    );
}

/** Serves every operation that declares a route. */
export function registerRoutes(app: FastifyInstance, engine: Engine, guards: Guards): void {
  app.decorateRequest("admission");
  const inMemory = memoryQuota();
  const metered = new WeakMap<FastifyRequest, MeteredBody>();

  for (const operation of engine.operations.values()) {
    if (!operation.route) continue;
    const parts = partsOf(operation, operation.route);
    const { upload } = parts;
    const route = {
      method: parts.method,
      bodyLimit: upload?.maxBytes,
      config: { isUpload: upload !== undefined },
      url: parts.path.replace(/\{(\w+)\}/g, ":$1"),
      // Before the body is read, so that a stranger cannot make the server parse anything.
      onRequest: async (request: FastifyRequest) => {
        const call = await callOf(request, operation, guards);
        request.setDecorator<Admission>("admission", { call, at: performance.now() });
        if (upload?.check) await engine.call(upload.check, {}, call);
        if (upload && operation.access !== "public") expectUpload(request.raw);
      },
    };
    const respond = async (
      request: FastifyRequest,
      reply: FastifyReply,
      body = request.body,
    ): Promise<unknown> => {
      const result = await answer(
        engine,
        guards,
        operation,
        request,
        inputOf(request, parts, body),
      );
      setHeaders(reply, operation);
      return result;
    };

    if (upload && (upload.asFile || upload.maxBytes > MEMORY_LIMIT)) {
      const onDisk = diskQuota(upload.maxBytes);
      void app.register((scope, _options, registered) => {
        // The handler reads the body itself.
        scope.removeAllContentTypeParsers();
        scope.addContentTypeParser("*", (_request, _payload, done) => done(null));
        scope.route({
          ...route,
          async handler(request, reply) {
            const body = await SpooledBody.of(
              () => new MeteredBody(request, onDisk, senderOf(request)),
            );
            try {
              if (upload.asFile) return await respond(request, reply, body.asFile);
              return await body.withBytes((bytes) => respond(request, reply, bytes));
            } finally {
              await body.discard();
            }
          },
        });
        registered();
      });
    } else if (parts.method === "GET") {
      app.route({ ...route, handler: respond });
    } else {
      app.route({
        ...route,
        preParsing(request, _reply, payload, done) {
          if (isSmall(request)) return done(null, payload);
          const body = new MeteredBody(request, inMemory, senderOf(request));
          metered.set(request, body);
          done(null, body);
        },
        // A reply has a `close` event too, but a pipelined one never emits it once its connection ends.
        onSend(request, _reply, _payload, done) {
          metered.get(request)?.release();
          done();
        },
        handler: respond,
      });
    }
  }
}
