// The numbers and notes on a table, and the room that they need.
import type { CounterEntry } from '../../tabletop/shown/manifest.ts';
import { t } from '../../ui/language/words.ts';
import { Counter } from '../../ui/table/counter.tsx';
import type { Laid } from './laid.ts';
import type { Parts } from './parts.ts';
import { inPeople } from './sentences.ts';
import { nameOf, useSetting } from './setting.ts';

const LETTER = 6.6;
const NAMES_SEATS = /(seat|player)s?$/;
const NOTE_WIDTH = 150;

const widthOf = (label: string, hasIcon = false) => label.length * LETTER + (hasIcon ? 56 : 40);

/** A score that no counter holds has one of its own. */
const needsPoints = (parts: Parts, seat: number) =>
  parts.manifest.hasPoints && !parts.countersOf(seat).some(({ isScore }) => isScore);

const scoreFirst = (counters: readonly CounterEntry[]) =>
  counters.toSorted((a, b) => Number(b.isScore) - Number(a.isScore));

export function matWidths(parts: Parts): number[] {
  const own = scoreFirst(parts.countersOf(0)).map(({ name, isScore }) =>
    isScore || parts.faces.icon(name) ? 46 : widthOf(parts.label(name)) * 0.82,
  );
  return needsPoints(parts, 0) ? [46, ...own] : own;
}

export function SeatTallies({
  seat,
  isRoomy,
}: {
  readonly seat: number;
  readonly isRoomy: boolean;
}) {
  const { parts, laid, players } = useSetting();
  const owner = nameOf(players[seat]);
  const star = parts.faces.icon('points');
  return (
    <>
      {laid.points && needsPoints(parts, seat) && (
        <Counter
          label={t('Points')}
          value={laid.points[seat]}
          icon={star}
          owner={owner}
          brief={!isRoomy}
        />
      )}
      {scoreFirst(parts.countersOf(seat)).map(({ key, name, isScore }) => {
        const icon = parts.faces.icon(name) ?? (isScore ? star : undefined);
        return (
          <Counter
            key={key}
            label={parts.label(name)}
            value={laid.counters[key]}
            {...{ icon, owner }}
            brief={!isRoomy && Boolean(icon)}
          />
        );
      })}
    </>
  );
}

/** Data is shown if it is a word, a number or a list of those. Anything deeper is the rules' own business. */
function noteOf(value: unknown, name: string): string | undefined {
  const items: unknown[] = [value ?? []].flat();
  if (items.some((item) => typeof item === 'object')) return undefined;
  const isSeats = NAMES_SEATS.test(name);
  const word = (item: unknown) =>
    typeof item === 'boolean'
      ? item
        ? t('yes')
        : t('no')
      : `${isSeats ? 'Seat ' : ''}${String(item)}`;
  return items
    .filter((item) => !isSeats || item !== -1)
    .map(word)
    .join(', ');
}

/** Players count seats from 1, so a number that may be a seat would mislead them. */
export const notesOf = (parts: Parts, { data }: Pick<Laid, 'data'>) =>
  parts.manifest.data.flatMap(({ name, mayBeSeats }) => {
    const isClear =
      NAMES_SEATS.test(name) || (!mayBeSeats && noteOf(data[name], name) !== undefined);
    return isClear && parts.shows({ name }) ? name : [];
  });

export function middleWidths(parts: Parts, notes: readonly string[]): number[] {
  const counters = parts
    .countersOf(undefined)
    .map(({ name }) => widthOf(parts.label(name), Boolean(parts.faces.icon(name))));
  const goal = parts.manifest.target === undefined ? [] : [widthOf(t('Goal'), true)];
  const { phases } = parts.manifest;
  const phase = phases.length > 1 ? [Math.max(...phases.map((name) => widthOf(name)))] : [];
  return [
    ...counters,
    ...goal,
    ...notes.map(() => NOTE_WIDTH),
    ...phase,
    widthOf(t('Round')) + (parts.manifest.rounds ? `${parts.manifest.rounds}`.length * 18 + 4 : 0),
  ];
}

export function MiddleTallies({ notes }: { readonly notes: readonly string[] }) {
  const { parts, laid, players } = useSetting();
  const { rounds, target, phases } = parts.manifest;
  const notice = (label: string, text: string) => (
    <span key={label} className="table-counter table-note" title={`${label}: ${text}`}>
      <span className="table-counter-label">{label} </span>
      <b>{text}</b>
    </span>
  );
  return (
    <div className="table-tallies">
      {parts.countersOf(undefined).map(({ key, name }) => (
        <Counter
          key={key}
          label={parts.label(name)}
          value={laid.counters[key]}
          icon={parts.faces.icon(name)}
        />
      ))}
      {target !== undefined && (
        <Counter label={t('Goal')} value={target} icon={parts.faces.icon('points')} />
      )}
      {notes.flatMap((name) => {
        const note = noteOf(laid.data[name], name);
        return note ? notice(parts.label(name), inPeople(note, players)) : [];
      })}
      {phases.length > 1 && laid.phase && (
        <span className="table-counter">
          <b>{parts.label(laid.phase)}</b>
        </span>
      )}
      {notice(t('Round'), rounds === undefined ? `${laid.round}` : `${laid.round}/${rounds}`)}
    </div>
  );
}
