import type { KeyboardEvent } from 'react';
import { cellText, typedValue } from '../../engine/sheets/cells.ts';
import { Select } from '../../ui/controls/select.tsx';
import { useTyping } from '../../ui/controls/use-typing.ts';
import { t } from '../../ui/language/words.ts';
import type { Column } from './tables.ts';

interface SheetCellProps {
  readonly column: Column;
  /** Its row and column, in words. */
  readonly label: string;
  readonly value: unknown;
  /** The value is not checked. A refused one leaves the cell as it was. */
  readonly onChange: (value: unknown) => void;
}

/** The control in one cell of a table. */
export function SheetCell(props: SheetCellProps) {
  const { column, label, value, onChange } = props;
  if (column.kind === 'boolean') {
    return (
      <label>
        <input
          type="checkbox"
          aria-label={label}
          checked={value === true}
          onChange={({ target }) => onChange(target.checked)}
          onKeyDown={walk}
        />
      </label>
    );
  }
  if (column.kind !== 'choice') return <TypedCell {...props} />;
  const hasBlank = column.mayBeBlank || typeof value !== 'string';
  const choices = hasBlank ? ['', ...column.choices] : column.choices;
  return (
    <Select
      label={label}
      value={cellText(value)}
      options={choices.map((choice) => ({ value: choice, text: choice || t('blank') }))}
      onChange={(choice) => onChange(choice || undefined)}
    />
  );
}

function TypedCell({ column, label, value, onChange }: SheetCellProps) {
  const { props } = useTyping(cellText(value), (text) => {
    // Text that the schema requires may still be empty.
    const isEmptyText = column.shape.type === 'string' && !column.mayBeBlank;
    onChange(typedValue(text.trim(), column.shape) ?? (isEmptyText ? '' : undefined));
    return true;
  });
  // A phone's keypad for numbers has no minus.
  const isUnsigned = column.kind === 'number' && Number(column.shape.minimum) >= 0;
  return (
    <input
      {...props}
      className="text-input"
      aria-label={label}
      autoComplete="off"
      inputMode={isUnsigned ? 'decimal' : 'text'}
      size={column.kind === 'number' ? Math.max(2, props.value.length) : undefined}
      onFocus={({ target }) => column.kind === 'number' && target.select()}
      onKeyDown={(event) => {
        props.onKeyDown(event);
        walk(event);
      }}
    />
  );
}

/** Up and Down go along the column, as in a spreadsheet. */
function walk(event: KeyboardEvent<HTMLInputElement>): void {
  const cell = event.currentTarget.closest('td');
  if (!cell || event.nativeEvent.isComposing || !/^Arrow(Up|Down)$/.test(event.key)) return;
  const row = cell.parentElement;
  const next = event.key === 'ArrowUp' ? row?.previousElementSibling : row?.nextElementSibling;
  event.preventDefault();
  event.stopPropagation();
  next?.children.item(cell.cellIndex)?.querySelector('input')?.focus();
}
