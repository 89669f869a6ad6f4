import type { BotSpec } from '../../ai/index.ts';
import { parseBot, presetNames } from '../../ai/bots.ts';
import type { Game } from '../../engine/index.ts';
import { Select } from '../../ui/controls/select.tsx';
import { t } from '../../ui/language/words.ts';
import type { Occupant } from '../session/seats.ts';
import { FieldTree } from './field-tree.tsx';
import { botFields, originalOf, tuneBot } from './variables.ts';

const GENERIC = [
  'random',
  'mcts:30',
  'mcts:100',
  'mcts:300',
  'mcts:1000',
  'mcts:10000',
  'mcts:250ms',
  'solver',
];
const PERSON = '';

interface BotSelectProps {
  readonly game: Game;
  readonly label: string;
  readonly bot: Occupant;
  readonly onChange: (bot: BotSpec) => void;
  /** With this, a person may have the seat. */
  readonly onPerson?: () => void;
  /** More bots to offer, which learn the game before they play. */
  readonly learners?: readonly BotSpec[];
}

export function BotSelect({ game, label, bot, onChange, onPerson, learners = [] }: BotSelectProps) {
  const own = presetNames(game);
  const listed =
    !bot || [...own, ...GENERIC, ...learners.map(({ name }) => name)].includes(bot.name);
  const options = [
    ...(onPerson ? [{ value: PERSON, text: t('Person') }] : []),
    ...(listed ? [] : [{ value: bot.name, text: bot.name }]),
    ...own.map((name) => ({ value: name, text: name, group: t('Difficulties') })),
    ...learners.map(({ name }) => ({ value: name, text: name, group: t('Bots that learn') })),
    ...GENERIC.map((name) => ({ value: name, text: name, group: t('Generic bots') })),
  ];
  return (
    <Select
      label={label}
      value={bot?.name ?? PERSON}
      options={options}
      onChange={(name) =>
        name === PERSON
          ? onPerson?.()
          : onChange(learners.find((one) => one.name === name) ?? parseBot(game, name))
      }
    />
  );
}

interface BotVariablesProps {
  readonly game: Game;
  /** Which bot it is: "bot 1". */
  readonly subject: string;
  readonly bot: BotSpec;
  readonly onChange: (bot: BotSpec) => void;
}

export function BotVariables({ game, subject, bot, onChange }: BotVariablesProps) {
  return (
    <FieldTree
      subject={subject}
      fields={botFields(game, bot)}
      baseline={botFields(game, originalOf(game, bot))}
      onChange={(changes) => onChange(tuneBot(game, bot, changes))}
    />
  );
}
