import { useState } from 'react';
import type { BotSpec } from '../../ai/index.ts';
import { parseBot, presetNames } from '../../ai/bots.ts';
import type { Game } from '../../engine/index.ts';
import { Button, Dialog } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { BotSelect, BotVariables } from '../tuning/bot-editor.tsx';
import { STRONGEST } from './setup.ts';

const MAX_BOTS = 16;
const LEARNERS = ['learned', 'learned:100', 'learned:1000'];

interface BotListProps {
  readonly game: Game;
  readonly bots: readonly BotSpec[];
  readonly fewest: number;
  readonly onChange: (bots: BotSpec[]) => void;
}

/** Bots count from 0, as they do in the names of metrics. */
export function BotList({ game, bots, fewest, onChange }: BotListProps) {
  const [edited, setEdited] = useState<number>();
  const learners = [
    ...(bots.length === 1 ? [STRONGEST] : []),
    ...LEARNERS.map((name) => parseBot(game, name)),
  ];
  const add = () => {
    const unused = presetNames(game).find((name) => bots.every((bot) => bot.name !== name));
    const named = bots.map((bot) =>
      bot.name === STRONGEST.name ? parseBot(game, 'learned') : bot,
    );
    onChange([...named, parseBot(game, unused ?? 'random')]);
  };
  return (
    <div className="stacked">
      <span>
        {bots.length === 1 ? t('Bot') : t('Bots')}{' '}
        {fewest === 1 && (
          <small>{bots.length === 1 ? t('in every seat') : t('rotate seats')}</small>
        )}
      </span>
      {bots.map((bot, index) => (
        <div key={index} className="line">
          <BotSelect
            game={game}
            label={t('Bot {index}', { index })}
            bot={bot}
            learners={learners}
            onChange={(chosen) => onChange(bots.with(index, chosen))}
          />
          <Button
            look="quiet"
            icon="sliders"
            label={t('Variables of bot {index}', { index })}
            disabled={bot.name === STRONGEST.name}
            onPress={() => setEdited(index)}
          />
          {bots.length > fewest && (
            <Button
              look="quiet"
              icon="close"
              label={t('Remove bot {index}', { index })}
              onPress={() => onChange(bots.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      {bots[0].name === STRONGEST.name && (
        <small>{t('The Lab learns the game, and picks the best bot that it can afford.')}</small>
      )}
      {bots.length < MAX_BOTS && (
        <div>
          <Button look="quiet" icon="plus" onPress={add}>
            {t('Add a bot')}
          </Button>
        </div>
      )}
      {edited !== undefined && (
        <Dialog title={bots[edited].name} onClose={() => setEdited(undefined)}>
          <BotVariables
            game={game}
            subject={t('bot {index}', { index: edited })}
            bot={bots[edited]}
            onChange={(tuned) => onChange(bots.with(edited, tuned))}
          />
        </Dialog>
      )}
    </div>
  );
}
