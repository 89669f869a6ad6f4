import { useState } from 'react';
import { winSchema } from '../../ui/campaign/win.ts';
import { Button, Dialog, formatSeconds, LevelList, notifyError } from '../../ui/index.ts';
import { useCampaign, type Campaign } from '../../ui/index.ts';
import './campaign.css';

function describe(best: unknown): string {
  const win = winSchema.safeParse(best).data;
  if (!win) return 'Won';
  const moves = win.moves === 1 ? '1 move · ' : `${win.moves} moves · `;
  return `Best: ${win.moves === undefined ? '' : moves}${formatSeconds(win.seconds)}`;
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
          {isPlain && 'One star for winning, one for taking no hint, and one for undoing nothing.'}
        </p>
        {journey?.stages.some(({ standing }) => standing === 'won') && (
          <Button look="quiet" icon="again" onPress={() => setErasing(true)}>
            Start afresh
          </Button>
        )}
      </footer>
      {erasing && (
        <Dialog title="Erase your progress?" onClose={close}>
          <p>Every star and best result goes, and the levels lock again. Your matches stay.</p>
          <div className="menu">
            <Button look="primary" onPress={close}>
              Keep it
            </Button>
            <Button icon="bin" onPress={() => void campaign.erase().then(close, notifyError)}>
              Erase it
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
