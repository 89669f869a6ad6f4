import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../engine/index.ts';
import { readMap, warningsOf } from './index.ts';
import { findTile, flipsOf } from './tilesets.ts';

const FLIPPED = 0xa0000002;
const GIDS = [1, 0, 0, FLIPPED];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
/** A zstd frame of one raw block. */
const ZSTD = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, 0x81, 0, 0]), BYTES]);
const SHEET = `<tileset name="rock" tilewidth="16" tileheight="16" margin="1" spacing="2">
  <image source="../art/rock.png" width="54" height="36"/>
  <tile id="4" class="lava"><properties><property name="hot" type="bool" value="true"/></properties>
    <animation><frame tileid="4" duration="90"/><frame tileid="5" duration="60"/></animation></tile>
</tileset>`;
const COLLECTION = JSON.stringify({
  tilewidth: 40,
  tileheight: 40,
  tiles: [
    { id: 0, image: 'a.png', imagewidth: 8, imageheight: 8 },
    { id: 7, type: 'chest', image: 'b.png', imagewidth: 40, imageheight: 24 },
  ],
});

const tmx = (body, more = '') =>
  `<?xml version="1.0"?><map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" ${more}>
   <tileset firstgid="1" source="../sets/rock.tsx"/>${body}</map>`;
const layer = (data) => `<layer name="ground" width="2" height="2">${data}</layer>`;
const base64 = (bytes, compression = '') =>
  layer(
    `<data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n</data>`,
  );

function read(text, more = {}) {
  const files = {
    'maps/a.tmx': text,
    'sets/rock.tsx': SHEET,
    'sets/things.tsj': COLLECTION,
    ...more,
  };
  return readMap('maps/a.tmx', (path) => files[path]);
}

test.each([
  ['XML', tmx(layer(`<data><tile gid="1"/><tile/><tile/><tile gid="${FLIPPED}"/></data>`))],
  [
    'CSV, with a BOM and CRLF',
    `\uFEFF${tmx(layer(`<data encoding="csv">\r\n1,0,\r\n0,${FLIPPED}\r\n</data>`))}`,
  ],
  ['base64', tmx(base64(BYTES))],
  ['gzip', tmx(base64(gzipSync(BYTES), 'gzip'))],
  ['zlib', tmx(base64(deflateSync(BYTES), 'zlib'))],
  ['zstd', tmx(base64(ZSTD, 'zstd'))],
  [
    'JSON',
    JSON.stringify({
      orientation: 'orthogonal',
      width: 2,
      height: 2,
      tilewidth: 1,
      tileheight: 1,
      layers: [{ type: 'tilelayer', data: GIDS }],
    }),
  ],
])('reads %s, and keeps flip bits', (_, text) => {
  expect(read(text).layers[0].cells).toEqual([
    [0, 0, 1],
    [1, 1, FLIPPED],
  ]);
  expect(flipsOf(FLIPPED)).toEqual({ horizontal: true, vertical: false, diagonal: true });
});

test('an infinite map has negative chunks, and may have an empty layer', () => {
  const chunk = (x, y, gids) => `<chunk x="${x}" y="${y}" width="2" height="1">${gids}</chunk>`;
  const body = layer(`<data encoding="csv">${chunk(0, 3, '2,0')}${chunk(-2, -1, '0,1')}</data>`);
  const { layers } = read(tmx(body + layer('<data encoding="csv"/>'), 'infinite="1"'));
  expect(layers.map(({ cells }) => cells)).toEqual([
    [
      [-1, -1, 1],
      [0, 3, 2],
    ],
    [],
  ]);
});

test('groups are flattened, and pass on their offset, opacity and properties', () => {
  const group = `<group offsetx="5" opacity="0.5" visible="0"><properties><property name="material" value="a &amp; b&#10;"/></properties>
    <group offsetx="2" parallaxx="0.5">${base64(BYTES)}<objectgroup name="o"><object id="1" x="1" y="1"><point/></object></objectgroup></group></group>`;
  const { layers, objects } = read(tmx(group));
  expect(layers).toMatchObject([
    {
      offset: { x: 7 },
      opacity: 0.5,
      visible: false,
      parallax: { x: 0.5 },
      properties: { material: 'a & b\n' },
    },
  ]);
  expect(objects).toMatchObject([{ shape: 'point', x: 8, y: 1, layer: 'o' }]);
});

test('a tile is found by margin and spacing, or in a collection with gaps', () => {
  const map = read(
    tmx(
      '<tileset firstgid="7" source="../sets/things.tsj"/><objectgroup><object gid="9"/></objectgroup>',
    ),
  );
  expect(findTile(map.tilesets, 5)).toMatchObject({
    image: { path: 'art/rock.png' },
    part: { x: 19, y: 19, width: 16 },
    tile: { class: 'lava', animation: [{ tile: 4, milliseconds: 90 }, { tile: 5 }] },
  });
  expect(findTile(map.tilesets, 14)).toMatchObject({
    image: { path: 'sets/b.png' },
    part: { width: 40, height: 24 },
  });
  expect(warningsOf(map, (path) => path !== 'sets/a.png')).toEqual([
    'the image sets/a.png is missing',
    'no tileset has the tile 9',
  ]);
});

test("a tile object hangs from its bottom left, and has its tile's class and properties", () => {
  const [object] = read(
    tmx('<objectgroup><object id="3" gid="5" x="32" y="48"/></objectgroup>'),
  ).objects;
  expect(object).toMatchObject({
    x: 32,
    y: 32,
    width: 16,
    class: 'lava',
    properties: { hot: true },
  });
});

test("a template's paths are its own, its ids are remapped, and the object's fields win", () => {
  const template = (set, gid) => `<template><tileset firstgid="10" source="../../sets/${set}"/>
    <object name="plain" gid="${gid}"><properties><property name="gold" type="int" value="1"/><property name="key" value="k"/></properties></object></template>`;
  const body = `<objectgroup><object id="1" template="t/chest.tx" name="rich" y="100"><properties><property name="gold" type="int" value="9"/></properties></object>
    <object id="2" template="t/lava.tx" type="pool"/></objectgroup>`;
  const { objects, tilesets } = read(tmx(body), {
    'maps/t/chest.tx': template('things.tsj', 0x80000011),
    'maps/t/lava.tx': template('rock.tsx', 14),
  });
  expect(tilesets.map(({ firstGid }) => firstGid)).toEqual([1, 7]);
  expect(objects).toMatchObject([
    { name: 'rich', class: 'chest', gid: 0x8000000e, y: 76, properties: { gold: 9, key: 'k' } },
    { name: 'plain', class: 'pool', gid: 5 },
  ]);
});

describe('refusals', () => {
  test.each([
    [
      tmx('').replace('orthogonal', 'isometric'),
      'maps/a.tmx: orientation: only orthogonal maps are read, and this one is isometric.',
    ],
    [
      tmx('<tileset firstgid="9" source="gone.tsx"/>'),
      'maps/a.tmx: its tileset maps/gone.tsx is missing.',
    ],
    [
      tmx('<objectgroup><object template="gone.tx"/></objectgroup>'),
      'its template maps/gone.tx is missing.',
    ],
    [
      tmx(layer('<data encoding="csv">1,2,3</data>')),
      'layer "ground": its data has 3 cells, but its size is 4.',
    ],
    [tmx(layer('<data encoding="csv">1,2,x,4</data>')), 'cell 3 of its data is not a tile id'],
    [
      tmx(base64(gzipSync(Buffer.alloc(50_000_000)), 'gzip')),
      'its data has more than the 4 cells of its size',
    ],
    [tmx(base64(BYTES, 'zlib')), 'not valid base64 of zlib'],
    [tmx(base64(BYTES, 'lzma')), 'layer 1: compression:'],
    [tmx('<layer width="99999" height="99999"/>'), '16,000,000 cells'],
    [tmx('<hologram/>'), 'unknown layer type "hologram"'],
    [tmx(`${'<group>'.repeat(40)}${'</group>'.repeat(40)}`), 'nested 32 deep'],
    [tmx('<layer>'), 'not valid XML at line 2'],
    [`<!DOCTYPE map [<!ENTITY a "b">]>${tmx('')}`, 'entities'],
    [SHEET, 'this is no Tiled map'],
  ])('case %# names its cause', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });

  test('a damaged map is read or refused, and never crashes the reader', () => {
    const whole = tmx(
      `${base64(ZSTD, 'zstd')}<objectgroup><object id="1" gid="5"><polygon points="0,0 1,2"/></object></objectgroup>`,
    );
    const survives = (at, length, junk) => {
      try {
        read(whole.slice(0, at) + junk + whole.slice(at + length));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    };
    fc.assert(
      fc.property(fc.nat(whole.length), fc.nat(12), fc.string({ maxLength: 4 }), survives),
      { seed: 1, numRuns: 1500 },
    );
  });
});

test.each([':/automap-tiles.tsx', 'qrc:/automap-tiles.tsx'])(
  "%s is the editor's own tileset",
  (source) => {
    const withGids = (gids) =>
      read(
        tmx(
          `<tileset firstgid="20" source="${source}"/>${layer(`<data encoding="csv">${gids}</data>`)}`,
        ),
      );
    const isOnDisk = (path) => path === 'art/rock.png';
    expect(warningsOf(withGids('1,0,0,2'), isOnDisk)).toEqual([]);
    const map = withGids('1,0,0,23');
    expect(findTile(map.tilesets, 23).tile.properties).toEqual({ MatchType: 'Empty' });
    expect(warningsOf(map, isOnDisk)).toEqual([
      expect.stringContaining('only in the Tiled editor'),
    ]);
  },
);
