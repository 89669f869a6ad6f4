import { createServer, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import express from 'express';
import { createProxyServer } from 'httpxy';
import { API_PATH } from '../../engine/online/requests.ts';
import { listen, urlOf } from '../../server/http/listen.ts';
import { originCheck } from '../../server/http/origins.ts';
import type { ListeningFlags } from '../listening.ts';
import { LiveEdits } from './live-edits.ts';
import { siteMiddleware } from './middleware.ts';
import { OnlineHost } from './online-host.ts';
import { Site } from './site.ts';

/** Serves one game as it is edited. */
export async function startDevServer(location: string, flags: ListeningFlags) {
  const site = new Site({ hosted: true, readable: true });
  site.lineup.dev = true;
  const live = await LiveEdits.start(site, location, flags, true);
  const online = new OnlineHost(location, () => site.strategyOf(site.lineup.edits?.game ?? ''));
  const rulesCode = () =>
    site.lineup.games?.map((game) => typeof game !== 'string' && game.code).join();
  let hostedCode = rulesCode();
  live.listeners.add(() => {
    if (rulesCode() !== hostedCode) online.retire();
    hostedCode = rulesCode();
  });

  const checkOrigin = originCheck(flags.host, []);
  const proxy = createProxyServer({ changeOrigin: true });
  // The origin is checked here, against the address that people use.
  const targetFor = async ({ headers }: IncomingMessage) => {
    delete headers.origin;
    return { target: await online.url() };
  };
  const app = express();
  app.use((request, response, next) => {
    if (checkOrigin(request.headers)) return void response.sendStatus(403);
    if (!request.path.startsWith(`/${API_PATH}/`)) return next();
    targetFor(request)
      .then((target) => proxy.web(request, response, target))
      .catch(() => (response.headersSent ? response.destroy() : response.sendStatus(503)));
  });
  app.use(siteMiddleware(site, live), ...site.readableRoots.map((root) => express.static(root)));
  const server = createServer(app).on('upgrade', (request, socket: Socket, head) => {
    socket.on('error', () => socket.destroy());
    if (checkOrigin(request.headers)) return void socket.destroy();
    targetFor(request)
      .then((target) => proxy.ws(request, socket, target, head))
      .catch(() => socket.destroy());
  });
  const close = () => {
    live.close();
    online.close();
  };
  try {
    return { url: urlOf(flags.host, await listen(server, flags.host, flags.port)), close };
  } catch (error) {
    close();
    throw error;
  }
}
