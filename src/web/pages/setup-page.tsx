import { useState } from 'react';
import { useLoaderData, useNavigate, type LoaderFunctionArgs } from 'react-router';
import { parseBot, presetNames } from '../../ai/bots.ts';
import { loadPresentation } from '../../catalogue/arcade.ts';
import { Match } from '../../engine/index.ts';
import { capitalise, Choice } from '../../ui/controls/choice.tsx';
import { ACTIONS, Button, useAction, type Presentation } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { TitledPage } from '../masthead.tsx';
import { requestedOptions, startMatch } from '../new-match.ts';
import { notifyError } from '../../ui/notices.tsx';
import { PrintLink } from '../print/print-link.tsx';
import { defaultOccupant } from '../session/default-occupant.ts';
import type { Occupant } from '../session/seats.ts';
import { savedMatches } from '../storage/saved-matches.ts';
import { SetupForm } from './setup-form.tsx';

interface Loaded {
  readonly presentation: Presentation;
  readonly lastSeats: readonly Occupant[];
}

export async function loader({ params }: LoaderFunctionArgs): Promise<Loaded> {
  const presentation = await loadPresentation(params.game ?? '');
  const { records } = await savedMatches.list().catch(() => ({ records: [] }));
  const latest = records
    .map(({ value }) => value)
    .filter(({ file }) => file.game === presentation.game.id)
    .sort((a, b) => b.savedAt - a.savedAt)
    .at(0);
  return { presentation, lastSeats: latest?.seats ?? [] };
}

export function Component() {
  const { presentation, lastSeats } = useLoaderData<Loaded>();
  const { game, theme = '' } = presentation;
  const navigate = useNavigate();
  const presets = presetNames(game);
  const [options, setOptions] = useState(() => requestedOptions(game, {}));
  // By seat: a preset's name, or `null` for a person. Seats left out have the default.
  const [picked, setPicked] = useState<Record<number, string | null | undefined>>(() =>
    Object.fromEntries(
      lastSeats.map((bot, seat) => [seat, bot && presets.find((name) => name === bot.name)]),
    ),
  );
  const occupant = (seat: number): Occupant => {
    const name = picked[seat];
    if (name === undefined) return defaultOccupant(game, seat);
    return name === null ? null : parseBot(game, name);
  };
  const start = async () => {
    const match = new Match(game, { options });
    const seats = Array.from({ length: match.rules.seats }, (_, seat) => occupant(seat));
    await navigate(await startMatch(match, seats));
  };
  useAction(ACTIONS.back, () => void navigate('/'));

  return (
    <TitledPage title={t('New match of {title}', { title: game.title })} theme={theme}>
      <p className="setup-lead muted">
        {t(
          'Give each seat to a person at this device, or to a bot of the strength that you choose.',
        )}
      </p>
      <SetupForm
        presentation={presentation}
        options={options}
        onChange={setOptions}
        seatControl={(seat) => (
          <Choice
            label={t('Who plays {seat}', { seat: t(presentation.seatName(seat, options)) })}
            value={occupant(seat)?.name ?? null}
            choices={[
              [null, t('Person')],
              ...presets.map((name) => [name, t(capitalise(name))] as const),
            ]}
            onChange={(name) => setPicked({ ...picked, [seat]: name })}
          />
        )}
      >
        <Button look="primary" icon="play" onPress={() => void start().catch(notifyError)}>
          {t('Start the match')}
        </Button>
        <PrintLink game={game} options={options} />
      </SetupForm>
    </TitledPage>
  );
}
