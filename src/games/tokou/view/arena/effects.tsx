// What flies between the fighters, and the numbers that spring from them.
import type { Seat } from '../../../../engine/index.ts';
import type { Result } from '../../rules/events.ts';
import { FAMILIES } from '../../rules/kinds.ts';
import type { Table } from '../../rules/table.ts';
import { Glyph, type GlyphName } from '../art/glyph.tsx';
import type { Look } from '../art/looks.ts';
import { starPath } from '../art/missiles.tsx';
import { GOLD, INK, PAPER } from '../art/palette.ts';
import { changeIn, type Beat } from '../../rules/beats.ts';
import { aimsAtOpponent } from './staging.ts';

export interface BeatProps {
  readonly table: Table;
  readonly looks: readonly Look[];
  readonly beat: Beat;
}

const VERDICTS: Readonly<Record<Result, string>> = {
  landed: '',
  blocked: 'Blocked',
  dodged: 'Dodged',
  parried: 'Parried',
  stunned: 'Card lost',
};

const GAINS = ['guard', 'parry', 'dodge', 'charge', 'burn', 'stun'] as const;

export function Effects({ table, looks, beat }: BeatProps) {
  const { event, phase, attacks } = beat;
  const attack = event.type === 'attack' ? event : undefined;
  const thrown =
    attack &&
    phase !== 'windup' &&
    FAMILIES[attack.kind] !== 'melee' &&
    aimsAtOpponent(table, attack);
  const key = `${attacks} ${event.type} ${'seat' in event ? event.seat : ''}`;
  return (
    <div key={key}>
      {thrown && (
        <svg
          className="tokou-missile"
          viewBox="-100 -100 200 200"
          data-seat={attack.seat}
          data-kind={attack.kind}
          data-result={attack.result}
          style={{ filter: looks[attack.seat].dye }}
        >
          {looks[attack.seat].missile}
        </svg>
      )}
      {phase === 'impact' && [0, 1].map((seat) => <Numbers key={seat} beat={beat} seat={seat} />)}
    </div>
  );
}

function notesFor(beat: Beat, seat: Seat): [GlyphName, string][] {
  const change = (field: Parameters<typeof changeIn>[2]) => changeIn(beat, seat, field);
  const signed = (amount: number) => (amount > 0 ? `+${amount}` : `−${-amount}`);
  const gains = GAINS.filter((status) => change(status) > 0).map((status): [GlyphName, string] => [
    status,
    status === 'stun' ? 'Stunned' : `${signed(change(status))} ${status}`,
  ]);
  if (change('guard') < 0) gains.push(['guard', `${-change('guard')} absorbed`]);
  if (change('energy') !== 0) gains.push(['energy', `${signed(change('energy'))} energy`]);
  if (change('held') > 0) gains.push(['draw', `Draws ${change('held')}`]);
  return gains;
}

function Numbers({ beat, seat }: { readonly beat: Beat; readonly seat: Seat }) {
  const { event } = beat;
  const health = changeIn(beat, seat, 'health');
  const result =
    event.type === 'attack' && (event.seat === seat) === (event.result === 'stunned')
      ? event.result
      : 'landed';
  return (
    <div className="tokou-numbers" data-seat={seat}>
      {health < 0 && event.type === 'attack' && (
        <svg className="tokou-blow" viewBox="-100 -100 200 200">
          <path d={starPath(10, 96, 34)} fill={GOLD} stroke={INK} strokeWidth="4" />
          <path d={starPath(10, 56, 20)} fill={PAPER} />
        </svg>
      )}
      <div className="tokou-rising">
        {health !== 0 && (
          <b data-healed={health > 0}>
            {event.type === 'burn' && <Glyph name="burn" />}
            {health > 0 ? `+${health}` : `−${-health}`}
          </b>
        )}
        {VERDICTS[result] && <strong>{VERDICTS[result]}</strong>}
        {notesFor(beat, seat).map(([glyph, text]) => (
          <span key={glyph}>
            <Glyph name={glyph} /> {text}
          </span>
        ))}
      </div>
    </div>
  );
}
