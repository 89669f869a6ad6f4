import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { wholeNumber } from './flags.ts';

const WEB_ROOT = fileURLToPath(new URL('../../web', import.meta.url));

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the arcade')
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber(0, 65535), 4600)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .action(async ({ port, host }: { port: number; host: string }) => {
      const { default: express } = await import('express');
      const app = express();
      app.get('/health', (_request, response) => response.json({ ok: true }));
      app.use(express.static(WEB_ROOT));
      const server = app.listen(port, host);
      await once(server, 'listening');
      const address = server.address();
      const bound = typeof address === 'object' ? address?.port : port;
      console.log(`Playbench is at http://${host}:${bound}/`);
    });
}
