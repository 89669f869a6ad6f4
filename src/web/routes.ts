import { createElement, type ComponentType } from 'react';
import { replace, useParams, type RouteObject } from 'react-router';
import { loadPresentation } from '../catalogue/arcade.ts';
import { InputError } from '../engine/errors.ts';
import { t, useWords } from '../ui/language/words.ts';
import { hostChoosesOptions } from './lineup.ts';
import { ErrorPage } from './pages/error-page.tsx';
import * as front from './pages/front-page.tsx';
import { Root } from './pages/root.tsx';

/** Draws a whole page again when the language changes, so that its parts need only call `t`. */
function worded(Page: ComponentType): ComponentType {
  return function Worded() {
    useWords();
    // What a page holds for one game means nothing to another.
    return createElement(Page, { key: useParams().game });
  };
}

/** A lazy page's module exports `Component`, and perhaps `loader`. */
function page<Module extends { Component: ComponentType }>(load: () => Promise<Module>) {
  return async () => {
    const module = await load();
    return { ...module, Component: worded(module.Component) };
  };
}

export const routes: RouteObject[] = [
  {
    Component: Root,
    ErrorBoundary: worded(ErrorPage),
    HydrateFallback: () => null,
    children: [
      { index: true, ...front, Component: worded(front.Component) },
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
      { path: 'setup/:game', lazy: page(() => import('./pages/setup-page.tsx')) },
      { path: 'print/:game', lazy: page(() => import('./print/print-page.tsx')) },
      { path: 'game/:game/:page', lazy: page(() => import('./pages/game-page.tsx')) },
      { path: 'learn/:game/:lesson?', lazy: page(() => import('./pages/lesson-page.tsx')) },
      { path: 'match/:id', lazy: page(() => import('./pages/match-page.tsx')) },
      { path: 'replay/:id', lazy: page(() => import('./pages/replay-page.tsx')) },
      { path: 'review/:id', lazy: page(() => import('./review/review-page.tsx')) },
      { path: 'online', lazy: page(() => import('./online/join-page.tsx')) },
      { path: 'online/new/:game', lazy: page(() => import('./online/new-page.tsx')) },
      { path: 'online/:code', lazy: page(() => import('./online/match-page.tsx')) },
      { path: 'test/:round/:match?', lazy: page(() => import('./rounds/tester-page.tsx')) },
      { path: 'rounds', lazy: page(() => import('./rounds/rounds-page.tsx')) },
      { path: 'rounds/:round', lazy: page(() => import('./rounds/round-page.tsx')) },
      { path: 'rounds/:round/:place', lazy: page(() => import('./rounds/replay-page.tsx')) },
      { path: 'lab/:game?/:tab?', lazy: page(() => import('./lab/lab-page.tsx')) },
      { path: 'lab/:game/run/:run/:index', lazy: page(() => import('./lab/watch-page.tsx')) },
      { path: 'lab/:game/review/:finding', lazy: page(() => import('./lab/watch-page.tsx')) },
      { path: 'lab/:game/solve/line', lazy: page(() => import('./lab/watch-page.tsx')) },
      { path: 'lab/:game/playtest/:playtest', lazy: page(() => import('./lab/watch-page.tsx')) },
      {
        path: '*',
        Component: () => null,
        loader() {
          throw new InputError(t('There is no page at this address.'));
        },
      },
    ],
  },
];
