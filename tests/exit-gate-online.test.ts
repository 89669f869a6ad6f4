import { expect, test } from 'vitest';
import exitGate from '../src/games/exit-gate/rules/index.ts';
import { hostHere } from './server/harness.ts';

test('bots with nothing to do make no moves, and go on when they hear something', async () => {
  const { lobby, api } = await hostHere({}, [exitGate]);
  const player = await lobby('exit-gate', { seat: 2, options: { width: 2, height: 2 } });
  for (const seat of [0, 1]) await player.do('bot', { seat, bot: 'normal' });
  await player.until(({ history }) => history.includes('say-where'));
  const corners = ['top-left', 'top-right', 'bottom-left', 'bottom-right'];
  const { goals } = player.frame.view.panel.answer;
  await player.play(...goals.map((corner, piece) => `say-${'ABCD'[piece]}-${corners[corner]}`));
  await player.until(({ frame }) => frame.outcome);
  expect(player.frame.outcome.reason).toBe('escaped');
  const { moves } = await api.file(player.id);
  expect(moves.filter((move) => move.endsWith('wait'))).toEqual([]);
});
