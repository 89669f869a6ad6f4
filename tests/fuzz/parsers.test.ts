// Every parser of our own, on damaged input: a clear error, never a crash or a hang.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parseStrategy } from '../../src/ai/learn/strategy.ts';
import { parseBot } from '../../src/ai/bots.ts';
import { gameIds, loadBuiltIn } from '../../src/catalogue/games.ts';
import { parseChanges } from '../../src/engine/changes.ts';
import { describeFields } from '../../src/engine/fields.ts';
import { fromMatchFile, Match, parseMatchFile, resolveOptions } from '../../src/engine/index.ts';
import { parseData, Rng, toMatchFile } from '../../src/engine/index.ts';
import { compileFormula, formulaSchema, VARIABLES } from '../../src/games/nyqist/rules/formula.ts';
import { parseSheet } from '../../src/games/nyqist/rules/sheet.ts';
import { readMap, warningsOf } from '../../src/tiled/index.ts';
import { parseCircuits } from '../../src/games/syslogic/rules/grid/circuit.ts';
import { parseQuests } from '../../src/games/syslogic/rules/quests/quest.ts';
import { parseRichText } from '../../src/games/zulzo/rules/rich-text.ts';
import { parsePlaytests } from '../../src/lab/playtests/playtest.ts';
import { playtestReport } from '../../src/lab/playtests/playtest-report.ts';
import { playtestsCsv, readPlaytests } from '../../src/lab/playtests/playtest-sheet.ts';
import { parseRun } from '../../src/lab/run.ts';
import { parseAxis } from '../../src/lab/studies/sweep.ts';
import { parseTarget } from '../../src/lab/studies/tune.ts';
import { parseDimension } from '../../src/lab/studies/tune-space.ts';
import { openPreset, parsePreset } from '../../src/web/tuning/presets.ts';
import { fuzz } from './mutate.ts';

const games = await Promise.all(gameIds.map(loadBuiltIn));
const xando = await loadBuiltIn('xando');

const stored = (stem) =>
  readdirSync('tests/compat')
    .filter((name) => name.startsWith(stem))
    .map((name) => readFileSync(`tests/compat/${name}`, 'utf8'));

const expectRefusals = (...what) => expect(fuzz(...what)).toBeGreaterThan(0);

/** What a parser accepts must also be playable. */
function playOn(match, moves) {
  const rng = new Rng('on');
  for (let made = 0; made < moves && !match.outcome; made++) {
    const seat = match.nextActor;
    match.play(seat, rng.pick(match.frame(seat).moves));
  }
  return match;
}

describe.each(games)('$id', (game) => {
  const played = playOn(new Match(game, { seed: 'fuzz' }), 40);

  test('match files', () => {
    const open = (text) => playOn(fromMatchFile(game, parseMatchFile(text)), 5);
    expectRefusals([JSON.stringify(toMatchFile(played))], open);
  });

  test('notation', () => {
    const lines = [1, 3, 8].map((length) => played.turns.slice(0, length).join(' '));
    const match = new Match(game, { seed: 'fuzz' });
    expectRefusals(
      lines,
      (line) => {
        match.jump(0);
        match.playTurns(line.split(' '));
      },
      3,
    );
  });

  test('--set', () => {
    const fields = describeFields(game.options, played.options).slice(0, 30);
    const set = (text) => resolveOptions(game, parseChanges([text]));
    expectRefusals(
      fields.map(({ path, value }) => `${path}=${value}`),
      set,
    );
  });

  test.for(Object.entries(game.files ?? {}))('its %s file', ([key, file]) => {
    const open = (text) => {
      const options = resolveOptions(game, { [key]: file.read(text, `a${file.extension}`) });
      playOn(new Match(game, { options, seed: 'fuzz' }), 10);
    };
    expectRefusals([file.write(played.options[key])], open);
  });
});

test('circuits and quests', () => {
  expectRefusals(stored('syslogic-circuits'), (text) => parseCircuits(text, 'a.json'), 3);
  expectRefusals(stored('syslogic-quests'), (text) => parseQuests(text, 'a.json'), 3);
});

test('enemy sheets and formulas', () => {
  expectRefusals(stored('nyqist-enemy'), (text) => parseSheet(text, 'a.json'), 3);
  const inputs = Object.fromEntries(VARIABLES.map((name) => [name, 0]));
  const evaluate = (text) => {
    parseData(formulaSchema, text, 'A formula');
    expect(Number.isFinite(compileFormula(text)(inputs))).toBe(true);
  };
  expectRefusals(['level > 2 ? attack * 3 / (defence - 1) : clamp(-power, 1, 99)'], evaluate, 5);
});

test('runs, playtest logs and playtest sheets', () => {
  expectRefusals(stored('run-'), (text) => parseRun(text, 'a.json'));
  const [log] = stored('playtests-1.json');
  const sheet = playtestsCsv(xando, parsePlaytests(log, 'a.json'));
  const open = (text) => playtestReport(xando, readPlaytests(xando, text, 'a').playtests);
  expectRefusals([log, sheet, 'winner;length\nfirst;12,0\ndraw;3'], open, 3);
});

test('presets', () => {
  expectRefusals(stored('preset-'), (text) => openPreset(xando, parsePreset(text, 'a'), 'a'));
});

test('bots, sweeps and targets', () => {
  expectRefusals(['mcts:250ms:exploration=1', 'hard:greed=0'], (text) => parseBot(xando, text), 3);
  expectRefusals(['health=3,4,5', 'health=1..9'], parseAxis, 3);
  expectRefusals(['health=1..9', 'bots.0.greed=0.1..0.5'], parseDimension, 3);
  expectRefusals(['seat0.score=0.5'], parseTarget, 3);
});

test('rich text refuses nothing, and loses only its tags', () => {
  const withoutTags = (text) => text.replace(/<\/?(lie|doubt|hue)>/g, '');
  const read = (text) => {
    const spans = parseRichText(text).map((span) => withoutTags(span.text));
    expect(spans.join('')).toBe(withoutTags(text));
  };
  expect(fuzz(['The <lie>red <hue>door</hue></lie> is <doubt>safe</doubt>.'], read, 5)).toBe(0);
});

describe('Tiled', () => {
  const packed = gzipSync(Buffer.from(Uint32Array.of(1, 0, 2, 0x80000001).buffer)).toString(
    'base64',
  );
  const layers = [
    { type: 'tilelayer', name: 'a', chunks: [{ x: -2, y: 0, width: 2, height: 1, data: [1, 2] }] },
    { type: 'objectgroup', objects: [{ id: 1, x: 0, y: 0, template: 'chest.tx' }] },
  ];
  const FILES = {
    'a.tmx': `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
      <tileset firstgid="1" source="rock.tsx"/>
      <group name="all"><layer name="a" width="2" height="2"><data encoding="csv">1,0,2,1</data></layer></group>
      <layer name="b" width="2" height="2"><data encoding="base64" compression="gzip">${packed}</data></layer>
      <objectgroup><object id="1" x="4" y="4" template="chest.tx"/>
        <object id="2" x="0" y="0"><polygon points="0,0 4,4 8,0"/></object></objectgroup></map>`,
    'a.tmj': JSON.stringify({
      ...{ orientation: 'orthogonal', infinite: true, width: 2, height: 2 },
      ...{ tilewidth: 16, tileheight: 16, tilesets: [{ firstgid: 1, source: 'rock.tsx' }] },
      layers: [{ type: 'group', name: 'all', layers }],
    }),
    'rock.tsx': `<tileset name="rock" tilewidth="16" tileheight="16" margin="1" spacing="2">
      <image source="rock.png" width="54" height="36"/>
      <tile id="1"><properties><property name="hot" type="bool" value="true"/></properties>
      <animation><frame tileid="1" duration="90"/></animation></tile></tileset>`,
    'chest.tx': `<template><tileset firstgid="1" source="rock.tsx"/><object gid="2" width="16" height="16"/></template>`,
  };

  test.each(Object.keys(FILES))('%s', (name) => {
    const read = (text) => {
      const files = new Map(Object.entries({ ...FILES, [name]: text }));
      const map = readMap(name === 'a.tmj' ? name : 'a.tmx', (path) => files.get(path));
      warningsOf(map, () => true);
    };
    expectRefusals([FILES[name]], read, 3);
  });
});

test('strategies', () => {
  expectRefusals(stored('strategy-'), (text) => parseStrategy(text, 'strategy'));
});
