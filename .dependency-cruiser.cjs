// The layers, as docs/internals/architecture.md describes them. `$1` is the importing game's id.
const OWN = (parts) => `games/$1/(${parts})`;

const LAYERS = [
  ['engine', ['engine']],
  ['ai', ['ai', 'engine']],
  ['tiled', ['tiled', 'engine']],
  ['tabletop', ['tabletop', 'engine']],
  ['lab', ['lab', 'engine', 'ai']],
  ['faces', ['faces', 'engine', 'tabletop']],
  ['printing', ['printing', 'faces', 'engine', 'tabletop', 'lab']],
  ['ui', ['ui', 'engine', 'ai', 'lab', 'faces', 'tabletop']],
  ['server', ['server', 'engine', 'ai']],
  ['games/([^/]+)/rules', [OWN('rules|content'), 'engine', 'ai', 'tiled']],
  ['games/([^/]+)/view', [OWN('view|rules|content'), 'engine', 'ui', 'tiled']],
  ['games/([^/]+)/tools', [OWN('tools|view|rules|content'), 'engine', 'ai', 'lab', 'ui']],
  ['games/([^/]+)/print', [OWN('print|view|rules|content'), 'engine', 'tabletop']],
  ['games/([^/]+)/node', [OWN('node|rules'), 'engine', 'server']],
  ['catalogue', ['catalogue', 'games', 'engine', 'ui']],
  ['web', ['web', 'catalogue', 'engine', 'ai', 'lab', 'ui', 'faces', 'printing', 'tabletop']],
  [
    'cli',
    ['cli', 'catalogue', 'engine', 'ai', 'lab', 'server', 'tiled', 'faces', 'printing', 'tabletop'],
  ],
];

const TESTS = '\\.test\\.tsx?$';

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    ...LAYERS.map(([layer, allowed]) => ({
      name: `layer-${layer.split('/').pop()}`,
      severity: 'error',
      from: { path: `^src/${layer}/`, pathNot: TESTS },
      to: { path: '^src/', pathNot: allowed.map((other) => `^src/${other}/`) },
    })),
    {
      name: 'games-use-entry-points',
      comment: 'A built-in game uses only what an outside author can import.',
      severity: 'error',
      from: { path: '^src/games/', pathNot: TESTS },
      to: {
        path: '^src/(engine|ai|lab|ui|server|tiled|tabletop)/',
        pathNot: '^src/[^/]+/index\\.ts$',
      },
    },
    {
      name: 'ui-knows-only-the-labs-types',
      severity: 'error',
      from: { path: '^src/ui/' },
      to: { path: '^src/lab/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'only-the-cli-loads-hooks',
      severity: 'error',
      from: {
        path: '^src/',
        pathNot: ['^src/(cli/|catalogue/hooks\\.ts$|games/[^/]+/node/)', TESTS],
      },
      to: { path: '^src/(catalogue/hooks\\.ts$|games/[^/]+/node/)' },
    },
    {
      name: 'no-node-in-the-browser',
      severity: 'error',
      from: { path: '^src/', pathNot: ['^src/(cli|server|games/[^/]+/node)/', TESTS] },
      to: { dependencyTypes: ['core'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
