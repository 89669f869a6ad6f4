import type { IncomingMessage, ServerResponse } from 'node:http';
import { matchMaker } from '@colyseus/core';
import express, { type ErrorRequestHandler, type Express } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import { messageOf } from '../../engine/errors.ts';
import { isRecord } from '../../engine/json.ts';
import { REFUSAL_STATUS } from '../../engine/online/replies.ts';
import { API_PATH } from '../../engine/online/requests.ts';
import type { Cluster } from '../cluster.ts';
import type { Directory } from '../directory.ts';
import type { Extended } from '../extension.ts';
import { Refusal, toRefusal } from '../refusal.ts';
import type { Rounds } from '../rounds/rounds.ts';
import { testerRoutes } from '../rounds/tester-routes.ts';
import type { Services } from '../services.ts';
import { api } from './api.ts';
import type { OriginCheck } from './origins.ts';

const SELF = "'self'";

/** Scripts come from this server alone. Blobs and data URLs are for what pages make themselves. */
const CONTENT_POLICY = {
  defaultSrc: [SELF],
  scriptSrc: [SELF, "'wasm-unsafe-eval'"],
  styleSrc: [SELF, "'unsafe-inline'"],
  workerSrc: [SELF, 'blob:'],
  connectSrc: [SELF, 'blob:', 'data:'],
  imgSrc: [SELF, 'blob:', 'data:'],
  mediaSrc: [SELF, 'blob:', 'data:'],
  fontSrc: [SELF, 'data:'],
  objectSrc: ["'none'"],
  baseUri: [SELF],
  formAction: [SELF],
  frameAncestors: [SELF],
};

export type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

/** @internal */
export interface AppParts {
  readonly services: Services;
  readonly directory: Directory;
  readonly extended: ReadonlyMap<string, Extended>;
  readonly rounds: Rounds | undefined;
  readonly cluster: Cluster;
  readonly checkOrigin: OriginCheck;
  readonly checkDatabase: () => Promise<boolean>;
  readonly webRoot: string | undefined;
  readonly middleware: Middleware | undefined;
}

/** @internal */
export function createApp({
  services,
  directory,
  extended,
  rounds,
  cluster,
  checkOrigin,
  checkDatabase,
  webRoot,
  middleware,
}: AppParts): Express {
  const app = express();
  app.set('trust proxy', services.settings.proxies);
  app.use(
    helmet({
      contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
      // Whether a host is HTTPS only is for whoever holds its certificate to say.
      strictTransportSecurity: false,
    }),
  );

  app.get('/health', async (_request, response) => {
    const ok = (await checkDatabase()) && cluster.connected;
    const { roomCount: rooms, ccu: connections } = matchMaker.stats.local;
    response.set('Cache-Control', 'no-store');
    response.status(ok ? 200 : 503).json({ ok, rooms, connections });
  });

  if (rounds) app.use(`/${API_PATH}/testing`, testerRoutes(rounds, services.settings, checkOrigin));
  app.use('/api', (request, _response, next) => {
    const outage = new Refusal('unavailable', "The server can't reach the rest of its cluster.");
    next(checkOrigin(request.headers) ?? (cluster.connected ? undefined : outage));
  });
  app.use(`/${API_PATH}`, api(services, directory, extended, rounds));
  if (middleware) app.use(middleware);
  if (webRoot) app.use(express.static(webRoot));
  app.use(() => {
    throw new Refusal('not-found', 'There is nothing at this address.');
  });
  app.use(answerWithRefusal(services.log));
  return app;
}

function answerWithRefusal(log: Logger): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const refusal = refusalOfExpress(error) ?? toRefusal(error, log);
    log.debug({ method: request.method, path: request.path, code: refusal.code }, 'refused');
    response.status(REFUSAL_STATUS[refusal.code]).json(refusal.reply);
  };
}

/** Express and its body reader mark a client's mistakes with a status. */
function refusalOfExpress(error: unknown): Refusal | undefined {
  if (!isRecord(error) || typeof error.status !== 'number' || error.status >= 500) return undefined;
  if (error.status !== 413) return new Refusal('malformed', `Bad request: ${messageOf(error)}.`);
  return new Refusal('too-large', `The request is over the limit of ${String(error.limit)} bytes.`);
}
