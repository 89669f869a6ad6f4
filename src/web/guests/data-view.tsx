import { isList, isRecord, sameData } from '../../engine/json.ts';
import { t } from '../../ui/language/words.ts';

/** A state may be huge, and a page is no place for all of it. */
const MOST_MEMBERS = 1024;

interface DataProps {
  readonly value: unknown;
  /** The same part before the last move. What differs from it is marked. */
  readonly before: unknown;
}

const isPlain = (value: unknown) => typeof value !== 'object' || value === null;
const isRow = (value: unknown): value is unknown[] => isList(value) && value.every(isPlain);
const memberOf = (holder: unknown, key: string | number): unknown =>
  isPlain(holder) ? undefined : Reflect.get(Object(holder), key);

/** Any plain data. A list of plain values is a row, so a list of those is a grid. */
export function DataView({ value, before }: DataProps) {
  if (isRow(value)) return <Row value={value} before={before} />;
  if (isList(value) && value.every(isRow)) {
    return (
      <div className="data-grid">
        {value.slice(0, MOST_MEMBERS).map((row, index) => (
          <Row key={index} value={row} before={memberOf(before, index)} />
        ))}
      </div>
    );
  }
  if (!isList(value) && !isRecord(value)) return <Cell value={value} before={before} />;
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return (
    <dl className="data-record">
      {members.slice(0, MOST_MEMBERS).map(([key, member]) => (
        <div key={key}>
          <dt>{key}</dt>
          <dd>
            <DataView value={member} before={memberOf(before, key)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Row({ value, before }: DataProps & { readonly value: unknown[] }) {
  const unseen = value.length - MOST_MEMBERS;
  return (
    <div className="data-row">
      {value.length === 0 && <span className="muted">{t('none')}</span>}
      {value.slice(0, MOST_MEMBERS).map((cell, index) => (
        <Cell key={index} value={cell} before={memberOf(before, index)} />
      ))}
      {unseen > 0 && <span className="muted">{t('and {unseen} more', { unseen })}</span>}
    </div>
  );
}

function Cell({ value, before }: DataProps) {
  const text = typeof value === 'string' ? value : JSON.stringify(value ?? null);
  const isBlank = value === null || value === undefined || value === '';
  // Equal short values share a colour, which makes pieces on a board stand out.
  const hue = [...text].reduce((sum, letter) => sum + letter.charCodeAt(0) * 137, 0) % 360;
  const Tag = sameData(value, before) ? 'span' : 'mark';
  return (
    <Tag
      className="data-cell"
      style={isBlank || text.length > 2 ? undefined : { background: `oklch(40% 0.1 ${hue})` }}
    >
      {isBlank ? '·' : text}
    </Tag>
  );
}
