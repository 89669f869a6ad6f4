import { useState } from 'react';
import { useNavigate } from 'react-router';
import { Match, resolveOptions } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';
import { Select } from '../../ui/controls/select.tsx';
import { Button, Dialog } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { startMatch } from '../new-match.ts';
import { notifyError } from '../../ui/notices.tsx';
import { PresetShelf } from '../tuning/preset-shelf.tsx';
import type { Tuned } from '../tuning/presets.ts';
import { RulesEditor } from '../tuning/rules-editor.tsx';
import { changesText, ruleChanges } from '../tuning/variables.ts';
import type { Bench } from './bench.ts';
import { seatsAgainst } from './opponents.ts';

/** The rules that the Lab's bots play by: a summary, and the ways to change them. */
export function RulesPicker({ bench }: { readonly bench: Bench }) {
  const { game, presentation } = bench;
  const { options, bots } = useSignal(bench.setup);
  const [dialog, setDialog] = useState<'rules' | 'presets'>();
  const navigate = useNavigate();
  const close = () => setDialog(undefined);
  const standard = resolveOptions(game);
  // A row that is gone, or a cell that is blank, is a change with no field to name.
  const isChanged = !sameData(options, standard);
  const summary = changesText(ruleChanges(game, options)) || t('other rules');
  const levels = game.levels ?? [];

  const load = (tuned: Tuned) => {
    const named = tuned.bots.filter((bot) => bot !== null);
    const distinct = named.filter((bot, at) => named.findIndex((one) => sameData(one, bot)) === at);
    bench.change({ options: tuned.options, bots: distinct.length > 0 ? distinct : bots });
    close();
  };
  const play = async () => {
    const match = new Match(game, { options });
    const seats = seatsAgainst(game, bots, match.rules.seats);
    await navigate(await startMatch(match, seats, { kind: 'tuned' }));
  };

  return (
    <div className="stacked">
      <span>{t('Rules')}</span>
      {levels.length > 0 && (
        <Select
          label={t('Level')}
          value={levels.find(({ id }) => sameData(resolveOptions(game, {}, id), options))?.id ?? ''}
          options={[
            { value: '', text: t('No level') },
            ...levels.map(({ id, title }) => ({ value: id, text: title })),
          ]}
          onChange={(id) => bench.change({ options: resolveOptions(game, {}, id || undefined) })}
        />
      )}
      <div className="line rules-summary" data-changed={isChanged}>
        <p>{isChanged ? summary : t('Standard')}</p>
        {isChanged && (
          <Button
            look="quiet"
            icon="undo"
            label={t('Back to the standard rules')}
            onPress={() => bench.change({ options: standard })}
          />
        )}
      </div>
      <div className="line">
        <Button label={t('Change the rules')} onPress={() => setDialog('rules')}>
          {t('Change')}
        </Button>
        <Button onPress={() => setDialog('presets')}>{t('Presets')}</Button>
        <Button label={t('Play by these rules')} onPress={() => void play().catch(notifyError)}>
          {t('Play')}
        </Button>
      </div>
      {dialog === 'rules' && (
        <Dialog title={t('Rules')} className="variables" onClose={close}>
          <RulesEditor
            {...{ presentation, options }}
            onChange={(changed) => bench.change({ options: changed })}
          />
        </Dialog>
      )}
      {dialog === 'presets' && (
        <Dialog title={t('Presets')} onClose={close}>
          <PresetShelf game={game} current={{ options, bots }} onUse={load} />
        </Dialog>
      )}
    </div>
  );
}
