import type { Command } from 'commander';
import { gameIds, loadBuiltIn } from '../catalogue/games.ts';
import { print } from './print.ts';

export function addList(program: Command): void {
  program
    .command('list')
    .description('list the built-in games')
    .option('--json', 'print JSON')
    .action(async (flags: { json?: boolean }) => {
      const games = (await Promise.all(gameIds.map(loadBuiltIn))).map(({ id, title, levels }) => ({
        id,
        title,
        levels: levels?.map((level) => level.id) ?? [],
      }));
      const lines = games.map(({ id, title, levels }) => {
        return `${id.padEnd(12)}${title}${levels.length > 0 ? ` (${levels.length} levels)` : ''}`;
      });
      print(flags.json, games, () => lines.join('\n'));
    });
}
