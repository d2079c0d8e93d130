import type { AddressInfo, Socket } from "node:net";
import fastifyWebsocket from "@fastify/websocket";
import Fastify, { type FastifyReply, type FastifyRequest } from "fastify";
import { documentsOf, playerOfUser } from "../../chat/index.ts";
import { DEFAULT_REALM, PUBLIC_URL, Refusal, type Engine } from "../../engine/index.ts";
import type { Locale } from "../../engine/index.ts";
import { translatorOf } from "../../i18n/index.ts";
import { BODY_LIMIT_KIB, readBody } from "./body.ts";
import { registerClientFiles } from "./client-files.ts";
import { Origins } from "./cors.ts";
import { authenticator } from "./credentials.ts";
import { DEFAULTS } from "./defaults.ts";
import { registerGameFiles } from "./game-files.ts";
import { rateLimit } from "./limits.ts";
import { registerMetrics } from "./metrics.ts";
import { describeApi } from "./openapi.ts";
import { headersOf, PROBLEM_TYPE, problemOf, refusalOf, type Problem } from "./problems.ts";
import { MESSAGE_LIMIT, registerRealtime } from "./realtime.ts";
import { registerReference } from "./reference.ts";
import { admittedRealmOf, localeOf, registerRoutes, type Guards } from "./routes.ts";
import { guessLimit } from "./sign-in/guesses.ts";
import { PROVIDERS, providersOf, type ProviderOptions } from "./sign-in/providers/index.ts";
import { ARRIVAL_MS, endOverdue } from "./slow-uploads.ts";
import { registerWebApp } from "./web-app.ts";
import { localUrlOf } from "./address.ts";

const CLOSE_WAIT_MS = 5000;
/** WebSockets may take two thirds of these, so requests always have room. */
const CONNECTION_LIMIT = 30_000;
/** A page asks for its icons all at once, so public requests are counted over a longer span. */
const BURST_SECONDS = 10;

export interface ServerOptions extends ProviderOptions {
  host?: string;
  port?: number;
  /** The folder of the built web app. */
  webRoot: string;
  /** The folder of the built client. */
  clientRoot?: string;
  /** A folder of a maker's own files, which anyone may read under `/game/`. */
  static?: string;
  version: string;
  publicUrl?: string;
  /** A full-rights key of the default realm. */
  apiKey?: string;
  /** Reads the metrics of every realm and of the process, and nothing else. */
  metricsKey?: string;
  /** Requests a second by one player; 0 for no limit. */
  playerRate?: number;
  /** Sign-ins and new guests a minute from one address; 0 for no limit. */
  signInRate?: number;
  /** Requests a second from one address to routes that need no credential; 0 for no limit. */
  publicRate?: number;
  /** The addresses or ranges whose X-Forwarded-For is believed. */
  trustedProxies?: string[];
  /** The origins of other sites whose pages may use the API and the socket, or `*`. */
  corsOrigins?: string[];
}

export interface Server {
  /** Where it listens. */
  url: string;
  /** Answers the requests that it has accepted, then stops. */
  close(): Promise<void>;
}

/** Serves the engine's operations, the socket and the web app. The engine must load `signIn`. */
export async function serve(engine: Engine, options: ServerOptions): Promise<Server> {
  const first = await engine.content(DEFAULT_REALM);
  engine.provide(PROVIDERS, providersOf(options));

  function explain(error: unknown, locale: Locale = "en", realm = DEFAULT_REALM): Problem {
    const refusal = refusalOf(error);
    if (refusal.code === "internal" || refusal.code === "unavailable") engine.onError(error);
    const content = engine.contents.running(realm).last ?? first;
    return problemOf(refusal, translatorOf({ engine, content, locale }));
  }

  function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const isTooLarge = (error as { statusCode?: number } | undefined)?.statusCode === 413;
    const limit = isTooLarge && request.routeOptions.bodyLimit / 1024;
    const problem = explain(
      limit ? new Refusal("body_too_large", { limit }) : error,
      localeOf(request),
      admittedRealmOf(request),
    );
    void reply.code(problem.status).type(PROBLEM_TYPE).headers(headersOf(problem)).send(problem);
  }

  /** For what is so malformed that Node's own parser gives up on it. */
  function rejectConnection(error: Error & { code?: string }, socket: Socket): void {
    if (!socket.writable) return void socket.destroy();
    const code = error.code === "HPE_HEADER_OVERFLOW" ? "headers_too_large" : "invalid_request";
    const problem = explain(new Refusal(code, { cause: error.message }));
    const body = JSON.stringify(problem);
    const head = `HTTP/1.1 ${problem.status} ${problem.title}\r\nContent-Type: ${PROBLEM_TYPE}`;
    const length = `Content-Length: ${Buffer.byteLength(body)}`;
    socket.end(`${head}\r\n${length}\r\nConnection: close\r\n\r\n${body}`, () => socket.destroy());
  }

  const origins = new Origins(options.corsOrigins, options.publicUrl);
  const app = Fastify({
    bodyLimit: BODY_LIMIT_KIB * 1024,
    requestTimeout: ARRIVAL_MS,
    trustProxy: options.trustedProxies ?? false,
    routerOptions: { maxParamLength: 16_384 },
    return503OnClosing: false,
    frameworkErrors: sendProblem,
    clientErrorHandler(error, socket) {
      const reject = (): void => rejectConnection(error, socket);
      if (error.code === "ERR_HTTP_REQUEST_TIMEOUT") endOverdue(socket, reject);
      else reject();
    },
  });
  app.server.maxConnections = CONNECTION_LIMIT;
  app.setErrorHandler(sendProblem);
  app.addHook("onRequest", (_request, reply, done) => {
    void reply.header("x-content-type-options", "nosniff");
    done();
  });
  await origins.register(app);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (request, bytes, done) => {
    try {
      done(null, readBody(request, bytes as Buffer));
    } catch (error) {
      done(error as Error);
    }
  });

  const listening = (): string => {
    const { address, port } = app.server.address() as AddressInfo;
    return localUrlOf(address, port);
  };
  const guards: Guards = {
    authenticate: authenticator(engine, options.apiKey),
    admit: (operation, call) => engine.admit(operation, call),
    playerOfUser: (realm, user) => playerOfUser(documentsOf(engine, realm), user),
    perPlayer: rateLimit(options.playerRate ?? DEFAULTS.playerRate, 1),
    perAddress: rateLimit(options.signInRate ?? DEFAULTS.signInRate, 60),
    perAccount: guessLimit(),
    perStranger: rateLimit(
      (options.publicRate ?? DEFAULTS.publicRate) * BURST_SECONDS,
      BURST_SECONDS,
    ),
  };

  await app.register(fastifyWebsocket, { options: { maxPayload: MESSAGE_LIMIT } });
  registerMetrics(app, engine, guards.authenticate, options.metricsKey);
  registerRoutes(app, engine, guards);
  registerRealtime(app, engine, guards, origins, explain);
  await registerReference(app, () => {
    const features = engine.contents.featuresInUse();
    const name = features.map(({ id }) => id).join();
    return { name, describe: () => describeApi(features, options.version) };
  });
  if (options.clientRoot) registerClientFiles(app, options.clientRoot);
  app.get("/healthz", async () => {
    if (engine.damage) throw new Refusal("damaged");
    await engine.store.reader(DEFAULT_REALM).sequence();
    return { ok: true };
  });
  if (options.static) await registerGameFiles(app, options.static);
  await registerWebApp(app, engine, options.webRoot);

  await app.listen({ host: options.host ?? DEFAULTS.host, port: options.port ?? DEFAULTS.port });
  engine.provide(PUBLIC_URL, options.publicUrl ?? listening());
  return {
    url: listening(),
    async close() {
      // A connection that was busy at this moment would otherwise idle on until its keep-alive ends.
      const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => {
        app.server.closeAllConnections();
        for (const socket of app.websocketServer.clients) socket.terminate();
      }, CLOSE_WAIT_MS);
      await app.close();
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
