// Hidden dice, and choices that are only numbers.
import { defineTable, range } from 'playbench/tabletop';
export default defineTable({
  id: 'liars',
  title: 'Liars',
  players: [2, 6, 5],
  rules(t) {
    const cup = t.each.dice('cup', { count: 5, faces: 'owner' });
    const count = t.counter('count'),
      face = t.counter('face');
    const losses = t.each.counter('losses');
    const bid = t
      .action('bid')
      .pick('number', () => range(count.value + 1, t.seats.length * 5))
      .pick('face', range(1, 6))
      .does((_m, n, f) => {
        count.value = n;
        face.value = f;
      });
    const doubt = t
      .action('doubt')
      .when(() => count.value > 0)
      .does((me) => {
        cup.forEach((c) => c.reveal());
        const n = cup.reduce((s, c) => s + c.count(face.value), 0);
        losses[n >= count.value ? me : t.next(me, -1)].value++;
        count.value = 0;
        cup.forEach((c) => c.roll());
      });
    return {
      setup: () => cup.forEach((c) => c.roll()),
      round: { turns: { act: [bid, doubt] } },
      rounds: 6,
      points: (s) => -losses[s].value,
      openPoints: true,
    };
  },
});
