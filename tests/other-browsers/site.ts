import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import express from 'express';
import { build } from 'vite';

/** The drivers can't both hear the console, so the page keeps its own errors. */
function keepErrors() {
  const errors = (window.errors = []);
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  console.error = (...parts) => errors.push(parts.join(' '));
}

/** Serves the last build of the arcade, with `replay.ts` as the global `rules` of the page `/replay`. */
export async function serveArcade() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: 'tests/other-browsers/replay.ts', formats: ['iife'], name: 'rules' },
    },
  });
  const index = readFileSync('dist/web/index.html', 'utf8').replace(
    '<head>',
    `<head><script>(${keepErrors})()</script>`,
  );
  const server = express()
    .get('/', (_, response) => response.send(index))
    .get('/replay', (_, response) => response.send('<script src="replay.js"></script>'))
    .get('/replay.js', (_, response) => response.type('js').send(output[0].code))
    // Storing the whole arcade would cost seconds, and would hide the page above.
    .get('/sw.js', (_, response) => response.type('js').send(''))
    .use(express.static('dist/web'))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
