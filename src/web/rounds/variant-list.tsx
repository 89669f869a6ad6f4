import { parseChanges } from '../../engine/changes.ts';
import { describeFields } from '../../engine/fields.ts';
import { resolveOptions, type Game } from '../../engine/index.ts';
import { ROUND_LIMITS } from '../../engine/online/rounds.ts';
import { valueText } from '../../lab/statistics/figures.ts';
import { Select } from '../../ui/controls/select.tsx';
import { Stacked, TextField } from '../../ui/controls/text-field.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';

const MOST_OFFERED = 300;

interface Draft {
  readonly name: string;
  readonly level: string;
  /** As typed: `health=12; boardDamage=3`. */
  readonly changes: string;
}

export const firstVariant = (): Draft => ({ name: 'A', level: '', changes: '' });

export function variantOf({ name, level, changes }: Draft) {
  const assignments = changes.split(/;|,(?=[^,;=]*=)/).filter((part) => part.trim());
  return { name, level: level || undefined, changes: parseChanges(assignments) };
}

interface VariantListProps {
  readonly game: Game;
  readonly variants: readonly Draft[];
  readonly onChange: (variants: Draft[]) => void;
}

export function VariantList({ game, variants, onChange }: VariantListProps) {
  const settings = describeFields(game.options, resolveOptions(game))
    .flatMap((field) => ('value' in field ? [`${field.path}=${valueText(field.value)}`] : []))
    .filter((text) => text.length < 80)
    .slice(0, MOST_OFFERED);
  const free = [...'ABCDEFGHI'].find((name) => variants.every((one) => one.name !== name)) ?? '';
  return (
    <>
      <h3>{t('Variants')}</h3>
      <p className="muted">{t('Each tester gets one, in turn, and is not told its name.')}</p>
      {variants.map((variant, at) => {
        const set = (change: Partial<Draft>) =>
          onChange(variants.with(at, { ...variant, ...change }));
        const add = (setting: string) =>
          set({ changes: [variant.changes.trim(), setting].filter(Boolean).join('; ') });
        return (
          <div
            key={at}
            className="draft"
            role="group"
            aria-label={t('Variant {number}', { number: at + 1 })}
          >
            <TextField label={t('Name')} value={variant.name} onChange={(name) => set({ name })} />
            {game.levels && (
              <Stacked label={t('Level')}>
                <Select
                  label={t('Level')}
                  value={variant.level}
                  options={[
                    { value: '', text: t('Any level') },
                    ...game.levels.map(({ id, title }) => ({ value: id, text: title })),
                  ]}
                  onChange={(level) => set({ level })}
                />
              </Stacked>
            )}
            {settings.length > 0 && (
              <Stacked label={t('Change an option')}>
                <Select
                  label={t('Change an option')}
                  value=""
                  options={[
                    { value: '', text: '…' },
                    ...settings.map((text) => ({ value: text, text })),
                  ]}
                  onChange={add}
                />
              </Stacked>
            )}
            {variants.length > 1 && (
              <Button
                look="quiet"
                icon="bin"
                label={t('Remove this variant')}
                onPress={() => onChange(variants.toSpliced(at, 1))}
              />
            )}
            <div className="whole-row">
              <TextField
                label={t('Changed options')}
                placeholder={t('None')}
                value={variant.changes}
                onChange={(changes) => set({ changes })}
              />
            </div>
          </div>
        );
      })}
      <Button
        icon="plus"
        disabled={variants.length >= ROUND_LIMITS.variants}
        onPress={() => onChange([...variants, { ...firstVariant(), name: free }])}
      >
        {t('Add a variant')}
      </Button>
    </>
  );
}
