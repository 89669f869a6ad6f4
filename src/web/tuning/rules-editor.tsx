import { resolveOptions, type Changes } from '../../engine/index.ts';
import type { Presentation } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { FieldTree } from './field-tree.tsx';
import { SheetTable } from './sheet-table.tsx';
import { tablesOf } from './tables.ts';
import { changeRules, ruleFields, withKnownSides } from './variables.ts';

interface RulesEditorProps {
  readonly presentation: Presentation;
  /** Whole and valid, as are the ones given to `onChange`. */
  readonly options: unknown;
  readonly onChange: (options: unknown) => void;
}

/** Every option of a game: sheets as tables, and the rest as fields. */
export function RulesEditor({ presentation, options, onChange }: RulesEditorProps) {
  const { game } = presentation;
  const standard = resolveOptions(game);
  const tables = tablesOf(game, options);
  const usual = tablesOf(game, standard);
  const fieldsOf = (values: unknown) =>
    ruleFields(presentation, values).filter(({ path }) =>
      tables.every(({ key }) => !path.startsWith(`${key}.`)),
    );
  const fields = fieldsOf(options);
  const change = (changes: Changes) => onChange(changeRules(game, options, changes));
  return (
    <>
      {(fields.length > 0 || tables.length === 0) && (
        <FieldTree
          subject={t('the rules')}
          fields={fields}
          baseline={fieldsOf(standard)}
          onChange={change}
        />
      )}
      {tables.map((table, index) => (
        <SheetTable
          key={table.key}
          {...{ game, table }}
          baseline={usual.find(({ key }) => key === table.key)?.rows ?? {}}
          startsOpen={index === 0}
          onChange={change}
          onReplace={(rows) => change(withKnownSides(game, options, { [table.key]: rows }))}
        />
      ))}
    </>
  );
}
