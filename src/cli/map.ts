import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { readText } from './files.ts';
import { print, tell } from './print.ts';

export function addMap(program: Command): void {
  program
    .command('map')
    .description('show what the importer reads from a Tiled map')
    .argument('<file>', 'an orthogonal map, as TMX or JSON')
    .option('--json', 'print JSON')
    .action(async (path: string, flags: { json?: boolean }) => {
      const { readMap, warningsOf } = await import('../tiled/index.ts');
      const map = readMap(path, (file) => (existsSync(file) ? readText(file) : undefined));
      const warnings = warningsOf(map, existsSync);
      for (const warning of warnings) tell(`warning: ${warning}.`);
      const size = map.infinite ? 'Infinite' : `${map.width}×${map.height}`;
      print(flags.json, { ...map, warnings }, () =>
        [
          `${size} map, with tiles of ${map.tileWidth}×${map.tileHeight} pixels`,
          ...map.tilesets.map(
            ({ name, firstGid }) => `Tileset ${JSON.stringify(name)}, from gid ${firstGid}`,
          ),
          ...map.layers.map(
            ({ name, cells }) => `Tile layer ${JSON.stringify(name)}: ${cells.length} cells`,
          ),
          ...map.imageLayers.map(({ name }) => `Image layer ${JSON.stringify(name)}`),
          ...map.objects.map(
            ({ id, name, shape, x, y, class: kind }) =>
              `Object ${id} ${JSON.stringify(name)}: ${[kind, shape].filter(Boolean).join(' ')} at ${x}, ${y}`,
          ),
        ].join('\n'),
      );
    });
}
