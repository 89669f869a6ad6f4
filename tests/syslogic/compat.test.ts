import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromMatchFile, Match, parseMatchFile } from '../../src/engine/index.ts';
import { parseCircuits } from '../../src/games/syslogic/rules/grid/circuit.ts';
import { syslogic } from '../../src/games/syslogic/rules/index.ts';
import { EVERYTHING } from '../../src/games/syslogic/rules/quests/campaign.ts';
import { parseQuests } from '../../src/games/syslogic/rules/quests/quest.ts';

const read = (name) => readFileSync(`tests/compat/${name}`, 'utf8');

test('a version 1 match ends as it did', () => {
  const match = fromMatchFile(syslogic, parseMatchFile(read('match-1-syslogic.json')));
  expect(match.outcome).toEqual({ scores: [1], reason: 'completed' });
  expect(match.view(0).world.bodies.gardener).toMatchObject({
    x: 15.405364225890686,
    y: 6.331058812525252,
  });
});

test('version 1 circuits and quests still work', () => {
  const circuits = parseCircuits(read('syslogic-circuits-1.json'), 'circuits');
  const [quest] = parseQuests(read('syslogic-quests-1.json'), 'quests');
  const match = new Match(syslogic, { options: { quest, circuits, unlocked: EVERYTHING } });
  expect(match.view(0).machines.hood.layout.wires).toHaveLength(3);
  expect(match.rules.puzzle.solve(match.copyState()).solvable).toBe(true);
});
