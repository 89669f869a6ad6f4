import { describe, expect, test } from 'vitest';
import { logOf, matchOf, reasonOf } from '../../../tests/games/small-tables.ts';

describe('flow', () => {
  /** The seats that are asked, in order, when each makes its first move. */
  function askedOf(players, flow) {
    const match = matchOf(players, (t) => ({ rounds: 1, ...flow(t, t.action('go')) }));
    const asked = [];
    while (!match.outcome) {
      asked.push(match.nextActor);
      match.play(match.nextActor, match.moves(match.nextActor)[0]);
    }
    return asked.join('');
  }

  test.each([
    [
      'turns begin with the first seat',
      '201',
      (t, go) => ({ setup: () => (t.first = 2), round: { turns: go } }),
    ],
    [
      'who gives another order',
      '012210',
      (_t, go) => ({ round: { turns: go, who: () => [0, 1, 2, 2, 1, 0] } }),
    ],
    ['several actions a turn', '001122', (_t, go) => ({ round: { turns: { act: go, times: 2 } } })],
    [
      'when skips a step',
      '02',
      (_t, go) => ({ round: { turns: { act: go, when: (me) => me !== 1 } } }),
    ],
    [
      'repeats nest',
      '012012012012',
      (_t, go) => ({ round: { repeat: { repeat: { turns: go }, times: 2 }, times: 2 } }),
    ],
    ['rounds', '012012', (_t, go) => ({ round: { turns: go }, rounds: 2 })],
    [
      'a seat that is out is skipped',
      '0202',
      (t, go) => ({ round: { turns: [go, () => t.eliminate(1)] }, rounds: 2 }),
    ],
    [
      'until goes round and round, and nextTurn reverses that',
      '02102',
      (t, go) => {
        const made = t.counter('made');
        const end = (me) => (made.value++, t.nextTurn(t.next(me, -1)));
        return { round: { turns: [go, end], until: () => made.value === 5 } };
      },
    ],
    [
      'endTurn skips choices, but not the clean-up',
      '010',
      (t, go) => {
        const stop = t.action('stop').does(() => t.endTurn());
        const cleanUp = (me) => me === 1 && t.eliminate(2);
        return { round: [{ turns: [{ act: stop, times: 'any' }, go, cleanUp] }, go] };
      },
    ],
  ])('%s', (_, asked, flow) => expect(askedOf(3, flow)).toBe(asked));

  function duel(t) {
    const health = t.each.counter('health', { start: 2 });
    const hit = t.action('hit').does((me) => --health[me].value === 0 && t.eliminate(me));
    const block = t.action('block').does(() => (t.say(`Against ${t.asker}.`), t.cancel()));
    const strike = t
      .action('strike')
      .rival()
      .does((me, rival) => {
        t.ask(t.rivals(me), block, { optional: true });
        t.later(rival, hit);
      });
    return { round: { turns: strike } };
  }

  test('a response out of turn can cancel what follows, and the last side standing wins', () => {
    const match = matchOf(3, duel);
    match.playTurns(['strike:2', 'block', 'strike:2', 'pass', 'pass']);
    expect(match.view(0).counters['health.2']).toBe(1);
    expect(logOf(match, 2).slice(0, 3)).toEqual([
      'Seat 0 strikes Seat 2.',
      'Seat 1 blocks.',
      'Against 0.',
    ]);
    match.playTurns('strike:1 pass pass strike:1 pass pass strike:0 pass strike:2 pass'.split(' '));
    expect(match.outcome).toEqual({ scores: [1, 0, 0], reason: 'elimination' });
  });

  test('an ask and a later carry their values', () => {
    const match = matchOf(2, (t) => {
      const [duke] = t.sheet({ duke: { name: 'Duke' } });
      const coins = t.each.counter('coins');
      const doubt = t
        .action('doubt')
        .given('card')
        .orElse((me, card) => t.say(`${card.name} stands.`, me));
      const earn = t
        .action('earn')
        .given('amount')
        .does((me, amount) => (coins[me].value += amount));
      const claim = t.action('claim').does((me) => {
        t.ask(t.rivals(me), doubt, { optional: true, given: [duke] });
        t.later(me, earn, 3);
      });
      return { round: claim };
    });
    match.play(0, 'claim');
    expect([match.view(1).prompt, match.moves(1)]).toEqual([
      'Doubt Duke or pass.',
      ['doubt:duke', 'pass'],
    ]);
    expect(reasonOf(match, 1, 'doubt:king')).toContain('You can play doubt:duke or pass.');
    match.playTurns(['pass', 'claim', 'doubt:duke']);
    expect(logOf(match, 1)).toEqual(
      expect.arrayContaining(['Duke stands.', 'Seat 1 doubts Duke.']),
    );
    expect(logOf(match, 0)).not.toContain('Duke stands.');
    expect(match.view(0).counters['coins.0']).toBe(6);
  });

  test('a round begins with a seat that is still playing', () => {
    expect(askedOf(3, (t, go) => ({ round: [go, () => t.eliminate(0)], rounds: 3 }))).toBe('011');
  });

  test('a secret vote shows its tally, and no more', () => {
    const voted = (votes) => {
      const match = matchOf(3, (t) => {
        const against = t.counter('against');
        const vote = t.action('vote').pick('answer', ['yes', 'no']).secretly();
        return {
          round: { together: vote.does((_me, answer) => (against.value += answer === 'no')) },
        };
      });
      votes.forEach((answer, seat) => match.play(seat, `vote:${answer}`));
      return [match.frame(2), match.events(2, 0)];
    };
    expect(voted(['yes', 'no', 'no'])).toEqual(voted(['no', 'yes', 'no']));
    expect(voted(['yes', 'no', 'no'])[0].view.counters.against).toBe(2);
    expect(voted(['yes'])).toEqual(voted(['no']));
  });
});

test.each([
  ['a tie-break', { points: (seat) => [seat > 0 ? 5 : 0, -seat] }, [0, 1, 0, 0]],
  ['a tie', { points: (seat) => seat % 2 }, [0, 0.5, 0, 0.5]],
  ['teams', { points: (seat) => [5, 3, 0, 3][seat], team: (seat) => seat % 2 }, [0, 1, 0, 1]],
  ['a target that is met', { points: () => 2, target: 8 }, [1, 1, 1, 1]],
  ['a target that is missed', { points: () => 2, target: 9 }, [0, 0, 0, 0]],
])('scores with %s', (_, scoring, scores) => {
  const match = matchOf(4, (t) => ({ round: t.action('go'), rounds: 1, ...scoring }));
  match.play(0, 'go');
  expect(match.outcome.scores).toEqual(scores);
});
