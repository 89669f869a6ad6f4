import type { Field } from '../../engine/fields.ts';
import { Select } from '../../ui/controls/select.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { blankFields, tablesOf } from '../tuning/tables.ts';
import { botFields, ruleFields } from '../tuning/variables.ts';
import type { Bench } from './bench.ts';
import type { Variation } from './setup.ts';
import { suggestedValues, type Spread } from './variations.ts';

interface VariationListProps {
  readonly bench: Bench;
  readonly variations: readonly Variation[];
  readonly most: number;
  readonly spread: Spread;
  readonly onChange: (variations: Variation[]) => void;
}

/** Which variables of the rules or the bots to vary, and over which values. */
export function VariationList({ bench, variations, most, spread, onChange }: VariationListProps) {
  const { options, bots } = useSignal(bench.setup);
  const ofBots = bots.flatMap((bot, index) =>
    botFields(bench.game, bot).map((field): Field => ({
      ...field,
      path: `bots.${index}.${field.path}`,
      groups: [t('Bot {index}', { index }), ...field.groups],
    })),
  );
  // Free text, such as a card's wording, has no values to suggest and changes no result.
  const blanks = tablesOf(bench.game, options).flatMap(blankFields);
  const fields = [...ruleFields(bench.presentation, options), ...blanks, ...ofBots].filter(
    ({ kind }) => kind !== 'text',
  );
  const choices = fields.map(({ path, groups, label }) => ({
    value: path,
    text: [...groups.slice(path.startsWith('bots.') || groups.length < 2 ? 0 : 1), label].join(
      ' › ',
    ),
    group: groups.at(0) ?? t('Rules'),
  }));
  const variationOf = (field: Field) => ({
    key: field.path,
    values: suggestedValues(field, spread),
  });
  const unused = fields.filter(({ path }) => variations.every(({ key }) => key !== path));
  const next = unused.find(({ kind }) => kind === 'number') ?? unused.at(0);

  return (
    <div className="stacked">
      <span>
        {t('Vary')}{' '}
        <small>
          {spread === 'list' ? t('over a, b, c or 8..12') : t('within low..high or a, b, c')}
        </small>
      </span>
      {variations.map(({ key, values }, index) => (
        <div key={index} className="variation">
          <div className="line">
            <Select
              label={t('Variable {index}', { index: index + 1 })}
              value={key}
              options={
                fields.some(({ path }) => path === key)
                  ? choices
                  : [{ value: key, text: key }, ...choices]
              }
              onChange={(chosen) => {
                const field = fields.find(({ path }) => path === chosen);
                if (field) onChange(variations.with(index, variationOf(field)));
              }}
            />
            {variations.length > 1 && (
              <Button
                look="quiet"
                icon="close"
                label={t('Remove variable {index}', { index: index + 1 })}
                onPress={() => onChange(variations.toSpliced(index, 1))}
              />
            )}
          </div>
          <input
            className="text-input"
            aria-label={t('Values of variable {index}', { index: index + 1 })}
            value={values}
            onChange={({ target }) =>
              onChange(variations.with(index, { key, values: target.value }))
            }
          />
        </div>
      ))}
      {variations.length < most && next && (
        <div>
          <Button
            look="quiet"
            icon="plus"
            onPress={() => onChange([...variations, variationOf(next)])}
          >
            {t('Vary another')}
          </Button>
        </div>
      )}
    </div>
  );
}
