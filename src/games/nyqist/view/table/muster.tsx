import { Button } from '../../../../ui/index.ts';
import type { Cast } from '../../rules/cast.ts';
import { MASTER, seatOfHero } from '../../rules/table.ts';
import { Equipment } from '../camp/equipment.tsx';
import { LineUp } from '../camp/line-up.tsx';
import type { TableProps } from './table-desk.tsx';

const equipMove = ({ heroes }: Cast, hero: number, slot: number, id: string) =>
  `equip:${heroes[hero].id}:${slot + 1}:${id}`;

/** Before a table's battle: the players pick equipment, and the master begins. */
export function Muster({
  cast,
  frame: { view, moves, viewer },
  options,
  players,
  play,
}: TableProps) {
  const ready = view.table?.ready ?? [];
  const mine = cast.heroes.findIndex(({ index }) => seatOfHero(options, index) === viewer);
  return (
    <div className="ny-muster">
      <LineUp encounter={options.level} />
      <section className="ny-window ny-spread" aria-label="Before the battle">
        <h2>{options.level.title}</h2>
        <p>
          {ready
            .map((done, player) => `${players[player + 1].name} is ${done ? 'ready' : 'choosing'}.`)
            .join(' ')}
        </p>
        {viewer === MASTER && (
          <Button look="primary" icon="play" onPress={() => play('advance')}>
            Begin the battle
          </Button>
        )}
        {moves.includes('ready') && (
          <Button look="primary" onPress={() => play('ready')}>
            Ready
          </Button>
        )}
      </section>
      <Equipment
        options={cast.options}
        veiled={view.veiled}
        party={{ ...options.party, loadouts: view.loadouts }}
        firstHero={Math.max(0, mine)}
        allows={(hero, slot, id) => moves.includes(equipMove(cast, hero, slot, id))}
        onEquip={(hero, slot, id) => play(equipMove(cast, hero, slot, id))}
      />
    </div>
  );
}
