import { useState } from 'react';
import type { BotSpec } from '../../ai/index.ts';
import { parseBot, presetNames } from '../../ai/bots.ts';
import type { Game } from '../../engine/index.ts';
import { Button, Dialog } from '../../ui/index.ts';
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
        {bots.length === 1 ? 'Bot' : 'Bots'}{' '}
        {fewest === 1 && <small>{bots.length === 1 ? 'in every seat' : 'rotate seats'}</small>}
      </span>
      {bots.map((bot, index) => (
        <div key={index} className="line">
          <BotSelect
            game={game}
            label={`Bot ${index}`}
            bot={bot}
            learners={learners}
            onChange={(chosen) => onChange(bots.with(index, chosen))}
          />
          <Button
            look="quiet"
            icon="sliders"
            label={`Variables of bot ${index}`}
            disabled={bot.name === STRONGEST.name}
            onPress={() => setEdited(index)}
          />
          {bots.length > fewest && (
            <Button
              look="quiet"
              icon="close"
              label={`Remove bot ${index}`}
              onPress={() => onChange(bots.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      {bots[0].name === STRONGEST.name && (
        <small>The Lab learns the game, and picks the best bot that it can afford.</small>
      )}
      {bots.length < MAX_BOTS && (
        <div>
          <Button look="quiet" icon="plus" onPress={add}>
            Add a bot
          </Button>
        </div>
      )}
      {edited !== undefined && (
        <Dialog title={bots[edited].name} onClose={() => setEdited(undefined)}>
          <BotVariables
            game={game}
            subject={`bot ${edited}`}
            bot={bots[edited]}
            onChange={(tuned) => onChange(bots.with(edited, tuned))}
          />
        </Dialog>
      )}
    </div>
  );
}
