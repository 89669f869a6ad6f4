import { useState, type ReactNode } from 'react';
import { useLoaderData, useLocation, useNavigate, type LoaderFunctionArgs } from 'react-router';
import { z } from 'zod';
import { loadPresentation } from '../../catalogue/arcade.ts';
import { formatCode, TEXT_LIMITS, type Clock } from '../../engine/online/requests.ts';
import { Choice } from '../../ui/controls/choice.tsx';
import { ACTIONS, Button, useAction, type Presentation } from '../../ui/index.ts';
import { choicesIn, phrase, t } from '../../ui/language/words.ts';
import { notifyError } from '../../ui/notices.tsx';
import { requestedOptions } from '../new-match.ts';
import { SetupForm } from '../pages/setup-form.tsx';
import { api, askHosting } from './arcade-server.ts';
import { changedOptions } from './changed-options.ts';
import { holdSeat, keepName, lastName } from './held-seats.ts';
import { NameField, nameOrDefault } from './name-field.tsx';
import { TitledPage } from '../masthead.tsx';
import './online.css';
import { ServerPages } from './server-pages.tsx';
import { Unavailable } from './unavailable.tsx';

const MOVE_TIMES = [
  [0, phrase('None')],
  [1, '1 s'],
  [5, '5 s'],
  [15, '15 s'],
  [30, '30 s'],
  [60, '1 min'],
  [300, '5 min'],
] as const;

const PENALTIES = [
  ['forfeit', phrase('You lose')],
  ['random-move', phrase('A move is made for you')],
] as const;

/** What a game's page asked for, through `Arcade.host`. */
const requestSchema = z
  .object({ level: z.string(), changes: z.record(z.string(), z.unknown()), seed: z.string() })
  .partial()
  .catch({});

export async function loader({ params }: LoaderFunctionArgs) {
  const presentation = await loadPresentation(params.game ?? '');
  return { presentation, hosting: await askHosting(), name: await lastName() };
}

export function Component() {
  const { presentation, hosting, name } = useLoaderData<Awaited<ReturnType<typeof loader>>>();
  const { id, title } = presentation.game;
  if (hosting.problem) return <Unavailable {...hosting.problem} />;
  if (!hosting.games.some((game) => game.id === id)) {
    return (
      <Unavailable code="not-found" reason={t("This server doesn't host {title}.", { title })} />
    );
  }
  const pages = <ServerPages games={hosting.games.filter((game) => game.id === id)} />;
  return <NewMatchForm presentation={presentation} knownName={name} pages={pages} />;
}

function NewMatchForm(props: {
  readonly presentation: Presentation;
  readonly knownName: string;
  readonly pages: ReactNode;
}) {
  const { presentation } = props;
  const { game, theme } = presentation;
  const navigate = useNavigate();
  const asked = requestSchema.parse(useLocation().state);
  const [options, setOptions] = useState(() => requestedOptions(game, asked));
  const [name, setName] = useState(props.knownName);
  const [picked, setPicked] = useState(0);
  const [moveSeconds, setMoveSeconds] = useState(0);
  const [penalty, setPenalty] = useState<Clock['penalty']>('forfeit');
  const [seed, setSeed] = useState(asked.seed ?? '');
  const [creating, setCreating] = useState(false);
  const mySeat = Math.min(picked, game.rules(options, game.rulesVersion).seats - 1);
  useAction(ACTIONS.back, () => void navigate('/'));

  const create = async () => {
    const player = nameOrDefault(name, mySeat);
    const { id, token } = await api.create({
      game: game.id,
      name: player,
      seat: mySeat,
      options: changedOptions(game, options),
      seed: seed.trim() || undefined,
      clock: moveSeconds > 0 ? { moveSeconds, penalty } : undefined,
    });
    keepName(name);
    await holdSeat(id, { token, game: game.id, players: [player], finished: false });
    await navigate(`/online/${formatCode(id)}`);
  };
  const press = () => {
    setCreating(true);
    void create()
      .catch(notifyError)
      .finally(() => setCreating(false));
  };

  return (
    <TitledPage title={t('{title} online', { title: game.title })} theme={theme}>
      <section className="panel online-terms" aria-label={t('Online settings')}>
        <NameField name={name} onChange={setName} />
        <div className="online-field">
          <span className="row-name">{t('Time for each move')}</span>
          <Choice
            label={t('Time for each move')}
            value={moveSeconds}
            choices={choicesIn(MOVE_TIMES)}
            onChange={setMoveSeconds}
          />
        </div>
        {moveSeconds > 0 && (
          <div className="online-field">
            <span className="row-name">{t('When time runs out')}</span>
            <Choice
              label={t('When time runs out')}
              value={penalty}
              choices={choicesIn(PENALTIES)}
              onChange={setPenalty}
            />
          </div>
        )}
        <label className="online-field">
          <span className="row-name">{t('Seed (optional)')}</span>
          <input
            className="text-input"
            value={seed}
            maxLength={TEXT_LIMITS.seed}
            placeholder={t('Random and secret')}
            onChange={(event) => setSeed(event.target.value)}
          />
        </label>
      </section>
      <SetupForm
        presentation={presentation}
        options={options}
        onChange={setOptions}
        seatControl={(seat) =>
          seat === mySeat ? (
            <b className="your-seat">{t('Your seat')}</b>
          ) : (
            <Button
              label={t('Sit here, as {seat}', { seat: t(presentation.seatName(seat, options)) })}
              onPress={() => setPicked(seat)}
            >
              {t('Sit here')}
            </Button>
          )
        }
      >
        <Button look="primary" icon="link" disabled={creating} onPress={press}>
          {t('Create the match')}
        </Button>
        {props.pages}
      </SetupForm>
    </TitledPage>
  );
}
