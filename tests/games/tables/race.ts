// A track, a map, tokens and dice, with no card at all.
import { defineTable } from 'playbench/tabletop';
export default defineTable({
  id: 'race',
  title: 'Caravan',
  players: [2, 6, 4],
  rules(t) {
    const road = t.track('road', { length: 24 });
    const towns = t.map('towns', {
      links: {
        dock: ['inn', 'mill'],
        inn: ['keep', 'farm'],
        mill: ['farm'],
        keep: ['mine'],
        farm: ['mine'],
      },
    });
    const camel = t.each.token('camel');
    const agent = t.each.token('agent');
    const [wood, stone] = [t.token('wood'), t.token('stone')];
    const bank = t.row('bank', { holds: [...t.copies(wood, 30), ...t.copies(stone, 30)] });
    const goods = t.each.row('goods');
    const home = t.each.row('home', { holds: (s) => [camel[s], agent[s]] });
    const dice = t.dice('dice', { count: 2 });
    const water = t.each.counter('water', { start: 3 });
    const ride = t
      .action('ride')
      .pick('die', () => dice.values)
      .does((me, n) => {
        const at = road.find(camel[me]);
        const to = road.ahead(at, n);
        at.move(camel[me], to);
        if (to.index === 23) t.end('arrived', [me]);
      });
    const travel = t
      .action('travel')
      .cell(towns, { if: (me, c) => c.has(agent[me]) })
      .cell(towns, { if: (_m, a, b) => a.neighbours.includes(b) || 'Too far.' })
      .does((me, a, b) => {
        a.move(agent[me], b);
        water[me].value++;
      });
    const take = t
      .action('take')
      .card(bank)
      .does((me, g) => bank.move(g, goods[me]));
    const rob = t
      .action('rob')
      .rival({ if: (_m, r) => goods[r].size > 0 })
      .does((me, r) => goods[r].draw(goods[me]));
    return {
      setup() {
        for (const s of t.seats) {
          home[s].move(camel[s], road.cell('0'));
          home[s].move(agent[s], towns.cell('dock'));
        }
      },
      round: { turns: [() => dice.roll(), { act: [ride, travel, take, rob] }] },
      rounds: 14,
      points: (s) => goods[s].size,
      openPoints: true,
    };
  },
});
