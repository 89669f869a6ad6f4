// A face-down row, from which cards are picked by their places.
import { defineTable, range } from 'playbench/tabletop';
export default defineTable({
  id: 'memory',
  title: 'Pairs',
  players: 2,
  rules(t) {
    const cards = t.sheet(
      Object.fromEntries(
        ['sun', 'moon', 'fish', 'crab', 'heart', 'sword', 'shell', 'gull'].map((n) => [
          n,
          { name: n[0].toUpperCase() + n.slice(1) },
        ]),
      ),
    );
    const field = t.row('field', { faces: 'none', holds: t.copies(cards, 2) });
    const pairs = t.each.row('pairs');
    const flip = t
      .action('flip')
      .pick('place', () => range(0, field.size - 1), { if: (_m, p) => !field.isUp(p) })
      .does((_m, p) => field.turnUp(p));
    function judge(me) {
      const up = range(0, field.size - 1).filter((p) => field.isUp(p));
      if (field.at(up[0]) === field.at(up[1])) {
        field.move(up[1], pairs[me]);
        field.move(up[0], pairs[me]);
        if (!field.size) t.end('cleared');
      } else up.forEach((p) => field.turnDown(p));
    }
    return {
      setup: () => field.shuffle(),
      round: { turns: [{ act: flip, times: 2 }, judge] },
      rounds: 30,
      points: (s) => pairs[s].size / 2,
      openPoints: true,
    };
  },
});
