import { useEffect, useMemo, useState } from 'react';
import { useLoaderData, useLocation, useNavigate, type LoaderFunctionArgs } from 'react-router';
import { loadPresentation } from '../../catalogue/arcade.ts';
import { applyChanges } from '../../engine/changes.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { isRecord } from '../../engine/json.ts';
import { tablesOf } from '../../lab/playtests/tables.ts';
import type { Kit } from '../../printing/kit.ts';
import { Select } from '../../ui/controls/select.tsx';
import { ACTIONS, useAction } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { TitledPage } from '../masthead.tsx';
import { requestedOptions } from '../new-match.ts';
import { Row } from './choices-form.tsx';
import { PrintDesk } from './print-desk.tsx';
import './print.css';

export const loader = ({ params }: LoaderFunctionArgs) => loadPresentation(params.game ?? '');

/** Those that the set-up page handed over, if the game still takes them. */
function optionsOf(game: Game, handed: unknown, seats: number): unknown {
  const parsed =
    isRecord(handed) && handed.options ? game.options.safeParse(handed.options).data : undefined;
  const options = parsed ?? requestedOptions(game, {});
  const tables = tablesOf(game);
  // The usual table is listed as no change, but the options that were handed over may seat another.
  const usual = game.options.parse({});
  const keys = [...tables.values()].flatMap((changes) => Object.keys(changes));
  const reset = keys.flatMap((key) =>
    isRecord(usual) && key in usual ? [[key, usual[key]] as const] : [],
  );
  return applyChanges(
    game.options,
    options,
    { ...Object.fromEntries(reset), ...tables.get(seats) },
    'option',
  );
}

export function Component() {
  const { game, theme = '' } = useLoaderData<typeof loader>();
  const handed: unknown = useLocation().state;
  const navigate = useNavigate();
  const tables = useMemo(() => [...tablesOf(game).keys()], [game]);
  const [seats, setSeats] = useState(Math.max(...tables));
  const [kit, setKit] = useState<Kit>();
  const [problem, setProblem] = useState('');
  useAction(ACTIONS.back, () => void navigate('/'));
  useEffect(() => {
    let isCurrent = true;
    import('./load-kit.ts')
      .then(({ loadKit }) => loadKit(game, optionsOf(game, handed, seats)))
      .then(
        (loaded) => isCurrent && (setKit(loaded), setProblem('')),
        (error) => isCurrent && setProblem(messageOf(error)),
      );
    return () => void (isCurrent = false);
  }, [game, handed, seats]);

  return (
    <TitledPage title={t('Print {title}', { title: game.title })} theme={theme}>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {kit && (
        <PrintDesk kit={kit}>
          {tables.length > 1 && (
            <Row label={t('Players')}>
              <Select
                label={t('Players')}
                value={String(seats)}
                options={tables.map(String).map((value) => ({ value, text: value }))}
                onChange={(value) => setSeats(Number(value))}
              />
            </Row>
          )}
        </PrintDesk>
      )}
    </TitledPage>
  );
}
