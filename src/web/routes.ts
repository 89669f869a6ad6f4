import { replace, type RouteObject } from 'react-router';
import { loadPresentation } from '../catalogue/arcade.ts';
import { InputError } from '../engine/errors.ts';
import { hostChoosesOptions } from './lineup.ts';
import { ErrorPage } from './pages/error-page.tsx';
import * as front from './pages/front-page.tsx';
import { Root } from './pages/root.tsx';

/** A lazy page's module exports `Component`, and perhaps `loader`. */
export const routes: RouteObject[] = [
  {
    Component: Root,
    ErrorBoundary: ErrorPage,
    HydrateFallback: () => null,
    children: [
      { index: true, ...front },
      {
        path: 'play/:game',
        Component: () => null,
        async loader({ params }) {
          const [presentation, { startRequested }] = await Promise.all([
            loadPresentation(params.game ?? ''),
            import('./new-match.ts'),
          ]);
          const { campaign } = presentation;
          const choose = async () =>
            presentation.quickStart?.() ?? (campaign ? campaign.request() : {});
          // Progress that can't be read is no reason not to play.
          const request = hostChoosesOptions() ? {} : await choose().catch(() => undefined);
          return replace(await startRequested(presentation.game, request ?? {}));
        },
      },
      { path: 'setup/:game', lazy: () => import('./pages/setup-page.tsx') },
      { path: 'game/:game/:page', lazy: () => import('./pages/game-page.tsx') },
      { path: 'learn/:game/:lesson?', lazy: () => import('./pages/lesson-page.tsx') },
      { path: 'match/:id', lazy: () => import('./pages/match-page.tsx') },
      { path: 'replay/:id', lazy: () => import('./pages/replay-page.tsx') },
      { path: 'online', lazy: () => import('./online/join-page.tsx') },
      { path: 'online/new/:game', lazy: () => import('./online/new-page.tsx') },
      { path: 'online/:code', lazy: () => import('./online/match-page.tsx') },
      { path: 'lab/:game?/:tab?', lazy: () => import('./lab/lab-page.tsx') },
      { path: 'lab/:game/run/:run/:index', lazy: () => import('./lab/watch-page.tsx') },
      { path: 'lab/:game/playtest/:playtest', lazy: () => import('./lab/watch-page.tsx') },
      {
        path: '*',
        Component: () => null,
        loader() {
          throw new InputError('There is no page at this address.');
        },
      },
    ],
  },
];
