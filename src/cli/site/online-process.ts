// Hosts online matches of a game that is being edited, under its files as they now stand.
import { z } from 'zod';
import { startServer } from '../../server/server.ts';
import { loadGame } from '../load-game.ts';
import { servePools } from '../serve-pools.ts';

const [location, dataFolder] = process.argv.slice(2);
let strategy: string | undefined;
process.on('message', (message) => {
  ({ strategy } = z.object({ strategy: z.string().optional() }).parse(message));
});
process.on('disconnect', () => process.exit());

const game = await loadGame(location);
const { offload } = servePools(new Map([[game.id, location]]), () => strategy);
// An author starts many matches, and leaves them all.
const limits = { matchesPerClient: 1e6, newMatchesPerHour: 1e6 };
const settings = { ...limits, logLevel: 'warn', newDefaults: true } as const;
const { url } = await startServer({ games: [game], offload, dataFolder, settings });
process.send?.(url);
