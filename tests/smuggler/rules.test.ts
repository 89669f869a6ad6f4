import { describe, expect, test } from 'vitest';
import { Match } from '../../src/engine/index.ts';
import { smuggler } from '../../src/games/smuggler/rules/index.ts';
import { tellDefeat } from '../../src/games/smuggler/rules/wording.ts';
import { worldOf } from '../../src/games/smuggler/rules/world.ts';
import { CORE, levelWith } from './levels.ts';

function play(changes, moves) {
  const match = new Match(smuggler, { options: { level: levelWith(changes) } });
  match.playTurns(moves.match(/\S+/g) ?? []);
  return match;
}

/** The cause of the defeat after these moves, or "safe". */
function fate(changes, moves) {
  const match = play(changes, moves);
  const { defeat } = match.view(0);
  return defeat ? tellDefeat(worldOf(match.options.level), defeat) : 'safe';
}

const refusal = (changes, moves, move) => play(changes, moves).playText(0, move).reason;
const home = (cargo, more = {}, port = {}) => ({
  zones: [
    { id: 'home', cargo, ...more },
    { id: 'port', ...port },
  ],
});
const ship = (more) => ({ ship: { ...CORE.ship, capacity: 3, ...more } });
const when = (kind) => ({ conflicts: [{ threat: 'fox', victim: 'hen', when: kind }] });
const SOLUTION = 'port:hen home port:fox home:hen port:grain home port:hen';

describe('flights', () => {
  test('the first defeat stops play, and the zone that was left is named', () => {
    expect(fate({}, 'port:grain')).toBe('At Home, the fox ate the hen.');
    expect(play({}, 'port:fox').outcome).toEqual({ scores: [0], reason: 'eaten' });
    expect(refusal({}, 'port:fox', 'home')).toBe('The match is over.');
  });

  test('only the lift-off from a full goal wins', () => {
    expect(play({}, SOLUTION).outcome).toBeUndefined();
    expect(play({}, `${SOLUTION} lift-off`).outcome).toEqual({ scores: [1], reason: 'delivered' });
    expect(refusal({}, 'port:hen', 'lift-off')).toBe('Port still has 2 empty slots.');
    expect(refusal({}, '', 'lift-off')).toBe('The last lift-off is from Port.');
  });

  test('a load must be at hand, fit the hold and make up the least load', () => {
    expect(refusal({}, '', 'port:hen+fox')).toBe('The hold has only 1 slot.');
    expect(refusal({}, 'port:hen', 'home:fox')).toBe('Port has only 1 hen.');
    expect(refusal({}, '', 'home')).toBe('No route leads there from Home.');
    expect(refusal(ship({ minLoad: 1 }), '', 'port')).toContain('at least 1 item');
    expect(refusal({}, '', 'port:wolf')).toContain('The cargo types are fox, hen, grain.');
    expect(play({ routes: [] }, '').outcome).toEqual({ scores: [0], reason: 'stranded' });
  });

  test('cargo without a slot must fly on, and need not be delivered', () => {
    const order = { ...ship({}), ...home({ fox: 1, hen: 1, grain: 1 }, {}, { slots: { hen: 1 } }) };
    expect(refusal(order, 'port:fox+hen', 'home:hen')).toContain('slots for only 1 hen');
    expect(play(order, 'port:fox+hen lift-off').outcome.scores).toEqual([1]);
    expect(refusal(order, 'port:fox+grain', 'lift-off')).toContain('1 empty slot');
  });
});

describe('head counts', () => {
  const yard = (kind, cargo, more = {}) => ({
    ...when(kind),
    ...ship({}),
    ...home(cargo),
    ...more,
  });
  const quirk = (type, name) => ({ cargo: { [type]: { quirks: [name] } } });

  test('outnumbers means strictly more, with a victim there', () => {
    const level = yard('outnumbers', { fox: 2, hen: 2 });
    expect(fate(level, 'port')).toBe('safe');
    expect(fate(level, 'port:hen*2')).toBe('safe');
    expect(fate(level, 'port:hen')).toBe('At Home, the foxes outnumbered the hens, 2 heads to 1.');
  });

  test('without a guard the hold is checked in flight, and with the zone once landed', () => {
    const level = yard('outnumbers', { fox: 3, hen: 3 }, ship({ guards: false }));
    expect(fate(level, 'port:fox*2+hen')).toContain('In the hold');
    expect(fate(level, 'port:fox*2 home port:fox+hen')).toContain('At Port');
    expect(fate({ ...level, ...ship({}) }, 'port:fox*2+hen')).toBe('safe');
  });

  test.each([
    ['hulking', 'outnumbers', { fox: 1, hen: 1 }, 'fox', 'port', false],
    ['hulking', 'outnumbers', { fox: 2, hen: 1 }, 'hen', 'port', true],
    ['pack', 'present', { fox: 1, hen: 1 }, 'fox', 'port', true],
    ['herd', 'present', { fox: 1, hen: 2 }, 'hen', 'port', true],
    ['warden', 'present', { fox: 1, hen: 1, dog: 1 }, 'dog', 'port', true],
    ['lonely', 'present', { fox: 1, hen: 1 }, 'hen', 'port:fox', false],
    ['brazen', 'present', { fox: 1, hen: 1 }, 'fox', 'port:fox+hen', false],
  ])('%s turns the result round', (name, kind, cargo, type, move, safe) => {
    expect(fate(yard(kind, cargo), move) === 'safe').toBe(!safe);
    expect(fate(yard(kind, cargo, quirk(type, name)), move) === 'safe').toBe(safe);
  });

  test('a pack of two strikes, and a herd of one is eaten', () => {
    expect(fate(yard('present', { fox: 2, hen: 1 }, quirk('fox', 'pack')), 'port')).toContain(
      'ate',
    );
    expect(fate(yard('present', { fox: 1, hen: 1 }, quirk('hen', 'herd')), 'port')).toContain(
      'ate',
    );
  });

  test('a patrol keeps the peace, and the dark adds a head', () => {
    const pair = { fox: 1, hen: 1 };
    expect(fate(yard('present', pair, home(pair, { effects: ['patrolled'] })), 'port')).toBe(
      'safe',
    );
    const dark = yard('outnumbers', pair, ship({ guards: false, effects: ['dark'] }));
    expect(fate(dark, 'port:fox+hen')).toContain('2 heads to 1');
  });
});

describe('contraband', () => {
  const route = { from: 'home', to: 'port' };
  const run = (beam, cargo = {}, more = {}) => ({
    conflicts: [],
    cargo: { gem: { illegal: true }, ...cargo },
    beams: [beam],
    ...home({ gem: 2, hen: 2 }),
    ...ship({}),
    ...more,
  });

  test('a route beam scans the hold, both ways unless it is one-way', () => {
    expect(fate(run({ route }), 'port:gem+hen')).toBe('safe');
    expect(fate(run({ route }), 'port:gem*2+hen')).toBe(
      'In the hold, the beam caught the gem: 2 cover needed, 1 there.',
    );
    expect(fate(run({ route }), 'port:gem+hen home:gem')).toContain('caught');
    expect(fate(run({ route, oneWay: true }), 'port:gem+hen home:gem')).toBe('safe');
    expect(fate(run({ route, cover: 2 }), 'port:gem+hen')).toContain('2 cover needed');
  });

  test('a zone beam scans after every flight, wherever the ship is', () => {
    expect(fate(run({ zone: 'port' }), 'port:gem')).toContain('At Port');
    expect(fate(run({ zone: 'port' }), 'port:gem+hen home:hen')).toContain('At Port');
    expect(fate(run({ zone: 'port' }), 'port:hen home port:gem')).toBe('safe');
  });

  test('a schedule starts at the first flight, and repeats', () => {
    const level = run({ route, schedule: [false, true, true] });
    expect(fate(level, 'port:gem home port home:gem')).toBe('safe');
    expect(fate(level, 'port:gem home port:gem')).toContain('caught');
  });

  test('quirks and a stash change the cover', () => {
    const glowing = { gem: { illegal: true, quirks: ['glowing'] } };
    expect(fate(run({ route }, glowing), 'port:gem+hen')).toContain('2 cover needed');
    expect(fate(run({ route }, { hen: { quirks: ['respectable'] } }), 'port:gem*2+hen')).toBe(
      'safe',
    );
    expect(fate(run({ route }, { hen: { quirks: ['snitch'] } }), 'port:gem+hen*2')).toContain(
      'told',
    );
    const stash = run({ route }, glowing, ship({ effects: ['stash'] }));
    expect(fate(stash, 'port:gem')).toBe('safe');
    expect(fate(stash, 'port:gem*2')).toContain('2 cover needed');
  });
});
