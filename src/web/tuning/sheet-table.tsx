import { useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { Changes, Game } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';
import { cellText } from '../../engine/sheets/cells.ts';
import { Button } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { createSignal, useSignal } from '../../ui/signal.ts';
import { refusalText } from '../pages/field-refusal.tsx';
import { OptionFileRow } from '../pages/option-file-row.tsx';
import { SheetCell } from './sheet-cell.tsx';
import {
  changeCount,
  leastField,
  rowName,
  rowOf,
  type Column,
  type Rows,
  type Table,
} from './tables.ts';
import './sheet-table.css';

/** So many rows are drawn at first, and as many again with each press. */
const PAGE = 60;
const SEARCH_FROM = 20;

/** Whether each table is open, once someone has said. It outlives the panel, which new rules rebuild. */
const opened = createSignal<Readonly<Record<string, boolean | undefined>>>({});

interface SheetTableProps {
  readonly game: Game;
  readonly table: Table;
  /** Cells that differ from these are marked, and can be put back. */
  readonly baseline: Rows;
  readonly startsOpen: boolean;
  /** Both may throw, to refuse the change. */
  readonly onChange: (changes: Changes) => void;
  readonly onReplace: (rows: unknown) => void;
}

/** An option's rows as a table to edit, to save as a sheet, and to load from one. */
export function SheetTable(props: SheetTableProps) {
  const { game, table, baseline, startsOpen, onChange, onReplace } = props;
  const { key, label, file, rows, columns } = table;
  const isOpen = useSignal(opened)[key] ?? startsOpen;
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(PAGE);
  const [problem, setProblem] = useState('');
  const count = changeCount(rows, baseline);
  const ids = Object.keys(rows);
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  const found = ids.filter((id) => {
    const text = [id, ...Object.values(rows[id])].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const gone = Object.keys(baseline).filter((id) => !rowOf(rows, id));

  const attempt = (act: () => void, explain = (cause: string) => cause) => {
    try {
      act();
      setProblem('');
      return true;
    } catch (error) {
      setProblem(explain(messageOf(error)));
      return false;
    }
  };

  const cell = (id: string, column: Column) => {
    const path = `${key}.${id}.${column.key}`;
    const refusal = (typed: unknown) => (cause: string) =>
      refusalText(
        { ...leastField(table, id, column), groups: [`${rowName(rows, id)}:`] },
        cellText(typed),
        cause,
      );
    const change = (typed: unknown) => attempt(() => onChange({ [path]: typed }), refusal(typed));
    const [value, old] = [rows[id][column.key], rowOf(baseline, id)];
    const was = old?.[column.key];
    const isChanged = old !== undefined && !sameData(value, was);
    const before = cellText(was) || t('blank');
    return (
      <td key={column.key} data-kind={column.kind} data-changed={isChanged}>
        <SheetCell
          {...{ column, value }}
          label={`${rowName(rows, id)}, ${t(column.label)}`}
          onChange={change}
        />
        {isChanged && (
          <button
            type="button"
            className="put-back"
            aria-label={t('Put {path} back to {value}', { path, value: before })}
            onClick={() => change(was)}
          >
            {t('was {value}', { value: before })}
          </button>
        )}
      </td>
    );
  };

  return (
    <details className="fold sheet-table" open={isOpen}>
      <summary
        onClick={(event) => {
          event.preventDefault();
          opened.set({ ...opened.get(), [key]: !isOpen });
        }}
      >
        {t(label)}
        {count > 0 && <small className="badge">{t('{n} changed', { n: count })}</small>}
      </summary>
      {isOpen && (
        <>
          <OptionFileRow
            {...{ game, file }}
            option={key}
            value={rows}
            onRead={(value) => attempt(() => onReplace(value))}
            onProblem={setProblem}
          />
          {ids.length > SEARCH_FROM && (
            <input
              className="text-input"
              type="search"
              aria-label={t('Search {n} rows', { n: ids.length })}
              placeholder={t('Search {n} rows', { n: ids.length })}
              value={search}
              onChange={(event) => setSearch(event.target.value)}
            />
          )}
          <div className="sheet-cells">
            <table aria-label={t(label)}>
              <thead>
                <tr>
                  <th scope="col">{t('Name')}</th>
                  {columns.map((column) => (
                    <th key={column.key} scope="col" data-kind={column.kind}>
                      {t(column.label)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {found.slice(0, most).map((id) => (
                  <tr key={id}>
                    <th scope="row" title={id}>
                      {rowName(rows, id)}{' '}
                      {!rowOf(baseline, id) && <small className="badge">{t('New row')}</small>}
                    </th>
                    {columns.map((column) => cell(id, column))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <p className="problem" role="alert">
            {inWords(problem)}
          </p>
          {found.length === 0 && <p className="muted">{t('No row matches.')}</p>}
          {gone.length > 0 && (
            <p className="muted">
              {t('Rows left out: {names}.', {
                names: gone.map((id) => rowName(baseline, id)).join(', '),
              })}
            </p>
          )}
          <div className="buttons">
            {found.length > most && (
              <Button onPress={() => setMost(most + PAGE)}>
                {t('Show {n} more', { n: Math.min(PAGE, found.length - most) })}
              </Button>
            )}
            {count > 0 && (
              <Button look="quiet" icon="undo" onPress={() => attempt(() => onReplace(baseline))}>
                {t('Put all back')}
              </Button>
            )}
          </div>
        </>
      )}
    </details>
  );
}
