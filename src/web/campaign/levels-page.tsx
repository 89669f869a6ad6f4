import { useState } from 'react';
import { winSchema } from '../../ui/campaign/win.ts';
import { Button, Dialog, formatSeconds, LevelList, notifyError } from '../../ui/index.ts';
import { useCampaign, type Campaign } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import './campaign.css';

function describe(best: unknown): string {
  const win = winSchema.safeParse(best).data;
  if (!win) return t('Won');
  const moves = win.moves === undefined ? [] : [t('{count} moves', { count: win.moves })];
  return t('Best: {result}', { result: [...moves, formatSeconds(win.seconds)].join(' · ') });
}

interface LevelsPageProps {
  readonly campaign: Campaign;
  /** Whether the stars are given in the usual way, which the page then explains. */
  readonly isPlain: boolean;
}

/** The level page of a game that has not drawn its own. */
export function LevelsPage({ campaign, isPlain }: LevelsPageProps) {
  const journey = useCampaign(campaign);
  const [erasing, setErasing] = useState(false);
  const close = () => setErasing(false);
  return (
    <div className="levels-page">
      <LevelList campaign={campaign} describe={describe} />
      <footer>
        <p className="muted">
          {isPlain &&
            t('One star for winning, one for taking no hint, and one for undoing nothing.')}
        </p>
        {journey?.stages.some(({ standing }) => standing === 'won') && (
          <Button look="quiet" icon="again" onPress={() => setErasing(true)}>
            {t('Start afresh')}
          </Button>
        )}
      </footer>
      {erasing && (
        <Dialog title={t('Erase your progress?')} onClose={close}>
          <p>
            {t('Every star and best result goes, and the levels lock again. Your matches stay.')}
          </p>
          <div className="menu">
            <Button look="primary" onPress={close}>
              {t('Keep it')}
            </Button>
            <Button icon="bin" onPress={() => void campaign.erase().then(close, notifyError)}>
              {t('Erase it')}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
