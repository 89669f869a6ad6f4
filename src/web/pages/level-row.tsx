import { resolveOptions, type Game } from '../../engine/index.ts';
import { levelOf } from '../../engine/options.ts';
import { Select } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';

interface LevelRowProps {
  readonly game: Game;
  readonly options: unknown;
  readonly onChange: (options: unknown) => void;
}

export function LevelRow({ game, options, onChange }: LevelRowProps) {
  const present = levelOf(game, options);
  const levels = (game.levels ?? []).map(({ id, title }) => ({ value: id, text: t(title) }));
  return (
    <section className="panel row" aria-label={t('Level')}>
      <strong>{t('Level')}</strong>
      <Select
        label={t('Level')}
        value={present?.id ?? ''}
        options={present ? levels : [{ value: '', text: t('Your own') }, ...levels]}
        onChange={(id) => onChange(resolveOptions(game, {}, id || undefined))}
      />
    </section>
  );
}
