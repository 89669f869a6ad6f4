import { useEffect, type ComponentType } from 'react';
import { Link, replace, useLoaderData, useNavigate, type LoaderFunctionArgs } from 'react-router';
import { cards } from '../../catalogue/arcade.ts';
import { unknownName } from '../../engine/errors.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import { Select } from '../../ui/controls/select.tsx';
import { phrase, t } from '../../ui/language/words.ts';
import { HomeLink } from '../masthead.tsx';
import { PlaytestsTab } from '../playtests/playtests-tab.tsx';
import { reportSaveFailure } from '../../ui/notices.tsx';
import { openBench, type Bench } from './bench.ts';
import { LadderTab } from './ladder-tab.tsx';
import { LearnTab } from './learn-tab.tsx';
import { ReviewTab } from './review-tab.tsx';
import { RunsTab } from './runs-tab.tsx';
import { SimulateTab } from './simulate-tab.tsx';
import { SolveTab } from './solve-tab.tsx';
import { SweepTab } from './sweep-tab.tsx';
import { TuneTab } from './tune-tab.tsx';
import './lab-page.css';
import './lists.css';

interface Tab {
  readonly path: string;
  readonly title: string;
  readonly View: ComponentType<{ readonly bench: Bench }>;
}

const TABS: readonly Tab[] = [
  { path: 'review', title: phrase('Review'), View: ReviewTab },
  { path: '', title: phrase('Simulate'), View: SimulateTab },
  { path: 'sweep', title: phrase('Sweep'), View: SweepTab },
  { path: 'tune', title: phrase('Tune'), View: TuneTab },
  { path: 'ladder', title: phrase('Ladder'), View: LadderTab },
  { path: 'learn', title: phrase('Learn'), View: LearnTab },
  { path: 'solve', title: phrase('Solve'), View: SolveTab },
  { path: 'runs', title: phrase('Compare'), View: RunsTab },
  { path: 'playtests', title: phrase('Playtests'), View: PlaytestsTab },
];

export async function loader({ params }: LoaderFunctionArgs) {
  if (params.game === undefined) return replace(`/lab/${cards[0].id}/review`);
  const { tab: path = '' } = params;
  const tab = TABS.find((known) => known.path === path);
  if (!tab)
    throw unknownName(
      'page',
      path,
      TABS.flatMap((known) => known.path || []),
    );
  return { bench: await openBench(params.game), tab };
}

export function Component() {
  const { bench, tab } = useLoaderData<{ bench: Bench; tab: Tab }>();
  const { game } = bench;
  const navigate = useNavigate();
  useEffect(() => void bench.readRuns().catch(reportSaveFailure), [bench]);
  return (
    <div className="page lab">
      <title>{`${t(tab.title)} · ${t('{title} lab', { title: game.title })} · Playbench`}</title>
      <header className="masthead">
        <h1>
          <Icon name="flask" />
          {t('{title} lab', { title: game.title })}
        </h1>
        <nav className="tabs" aria-label={t('Lab')}>
          {TABS.map(({ path, title }) => (
            <Link
              key={path}
              to={`/lab/${game.id}${path && `/${path}`}`}
              aria-current={path === tab.path ? 'page' : undefined}
            >
              {t(title)}
            </Link>
          ))}
        </nav>
        <div className="buttons">
          {cards.length > 1 && (
            <Select
              label={t('Game')}
              value={game.id}
              options={cards.map(({ id, title }) => ({ value: id, text: title }))}
              onChange={(id) => void navigate(`/lab/${id}/${tab.path}`)}
            />
          )}
          <HomeLink />
        </div>
      </header>
      <main>
        <tab.View key={game.id} bench={bench} />
      </main>
    </div>
  );
}
