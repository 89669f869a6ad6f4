import { useRef, useState } from 'react';
import { z } from 'zod';
import { Button, Dialog, download, Field, Select, type ViewProps } from '../../../../ui/index.ts';
import type { Cast } from '../../rules/cast.ts';
import { formatLog, tellRows } from '../../rules/log.ts';
import type { Options } from '../../rules/options.ts';
import { STATS } from '../../rules/sheet.ts';
import { BODY_STATUSES, CLOCK_STATUSES, clockStatusOf } from '../../rules/skills.ts';
import { MASTER } from '../../rules/table.ts';
import type { Event, View } from '../../rules/view.ts';
import { ADVANCE } from '../actions.ts';
import { capital, CONDITIONS } from '../wording.ts';

export type TableProps = ViewProps<string, View, Options, Event> & { readonly cast: Cast };

const RULINGS = ['damage', 'heal', 'cure', ...BODY_STATUSES, ...CLOCK_STATUSES];
const AMOUNT = z.int().min(1).max(9999);

/** Below a table's battle: the log for everyone, and the master's controls. */
export function TableDesk(props: TableProps) {
  const { cast, frame, play } = props;
  const log = frame.view.table?.log ?? [];
  const [open, setOpen] = useState<'log' | 'sheets' | 'reset'>();
  const isMaster = frame.viewer === MASTER;
  const reset = () => {
    setOpen(undefined);
    play('reset');
  };
  const control = (move: string, text: string) => (
    <Button disabled={!frame.moves.includes(move)} onPress={() => play(move)}>
      {text}
    </Button>
  );
  return (
    <section className="ny-window ny-desk" aria-label={isMaster ? 'Game master' : 'Table'}>
      <div className="buttons">
        {isMaster && (
          <>
            <Button
              look="primary"
              action={ADVANCE}
              disabled={!frame.moves.includes('advance')}
              onPress={() => play('advance')}
            >
              Advance
            </Button>
            {frame.moves.includes('close')
              ? control('close', 'End the battle')
              : control('roll', 'Follow the sheet')}
            {control('rewind', 'Rewind')}
            <Button disabled={!frame.moves.includes('reset')} onPress={() => setOpen('reset')}>
              Reset
            </Button>
            <Button onPress={() => setOpen('sheets')}>Sheets</Button>
          </>
        )}
        <Button onPress={() => setOpen('log')}>Log</Button>
      </div>
      {isMaster ? <Ruling {...props} /> : <p>{tellRows(log.slice(-1))}</p>}
      {open === 'log' && (
        <Dialog title="Battle log" className="wide" onClose={() => setOpen(undefined)}>
          <Button
            look="primary"
            icon="download"
            onPress={() => download('nyqist-log.csv', formatLog(log), 'text/csv')}
          >
            Export as CSV
          </Button>
          <ol className="ny-log" reversed>
            {log
              .map((row, index) => <li key={index}>{`Beat ${row.beat}. ${tellRows([row])}`}</li>)
              .reverse()}
          </ol>
        </Dialog>
      )}
      {open === 'reset' && (
        <Dialog title="Start again?" onClose={() => setOpen(undefined)}>
          <div className="menu">
            <p>
              Everyone goes back to choosing equipment. The log stays, but Rewind can’t bring this
              battle back.
            </p>
            <Button look="primary" onPress={() => setOpen(undefined)}>
              Keep playing
            </Button>
            <Button onPress={reset}>Reset the table</Button>
          </div>
        </Dialog>
      )}
      {open === 'sheets' && (
        <Dialog title="Enemy sheets" className="wide" onClose={() => setOpen(undefined)}>
          <Sheets cast={cast} />
        </Dialog>
      )}
    </section>
  );
}

function Ruling({ cast, play }: TableProps) {
  const [kind, setKind] = useState(RULINGS[0]);
  const [picked, setPicked] = useState('e1');
  const [amount, setAmount] = useState(25);
  const targets = clockStatusOf(kind)
    ? cast.arms.map(({ id, name, owner }) => ({ value: id, text: `${owner.name}’s ${name}` }))
    : cast.fighters.map(({ id, name }) => ({ value: id, text: name }));
  const target = (
    targets.find(({ value }) => value.startsWith(picked) || picked.startsWith(value)) ?? targets[0]
  ).value;
  const row = useRef<HTMLDivElement>(null);
  const apply = () => {
    const refused = row.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (refused) refused.focus();
    else play(`rule:${kind}:${target}:${amount}`);
  };
  return (
    <div ref={row} className="ny-ruling">
      <Select
        label="Ruling"
        value={kind}
        options={RULINGS.map((value) => ({ value, text: capital(value) }))}
        onChange={setKind}
      />
      <Select label="Target of the ruling" value={target} options={targets} onChange={setPicked} />
      {kind !== 'cure' && (
        <Field
          label={kind === 'damage' || kind === 'heal' ? 'Points' : 'Beats'}
          value={amount}
          schema={AMOUNT}
          onChange={setAmount}
        />
      )}
      <Button onPress={apply}>Apply</Button>
    </div>
  );
}

function Sheets({ cast }: { readonly cast: Cast }) {
  return cast.enemies.map(({ id, name, level, stats, arms }) => (
    <section key={id} className="ny-sheet">
      <h3>
        {name}, level {level}
      </h3>
      <p>{STATS.map((stat) => `${capital(stat)} ${stats[stat]}`).join(' · ')}</p>
      <ul>
        {arms.map((arm) => (
          <li key={arm.id}>
            <b>{arm.name}</b>, power {arm.power}, {arm.beats} beats.
            {arm.rules.map(
              ({ when, value, action, target, weight }) =>
                ` ${CONDITIONS[when].replace('N', `${value}`)}: ${cast.options.skills[action].name}, ${target} target, weight ${weight}.`,
            )}
          </li>
        ))}
      </ul>
    </section>
  ));
}
