import * as react from 'react';
import * as jsx from 'react/jsx-runtime';
import * as reactDom from 'react-dom';
import type { Card } from '../../catalogue/card.ts';
import { loadRules } from '../../catalogue/guests.ts';
import { InputError } from '../../engine/errors.ts';
import { isRecord } from '../../engine/json.ts';
import { LENT_MODULES, type Guest } from '../../engine/online/lineup.ts';
import * as ui from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { withCampaign } from '../campaign/with-campaign.tsx';
import { rulesUrlOf } from '../lineup.ts';
import { plainPoster } from './plain-poster.tsx';

const LENT = { react, 'react/jsx-runtime': jsx, 'react-dom': reactDom, 'playbench/ui': ui };

/** The card of an author's game. If its view is broken, that is told when the game is opened. */
export async function guestCard(guest: Guest): Promise<Card> {
  const { id, title, seats, online } = guest;
  const loading = presentationOf(guest).then(withCampaign);
  const presentation = await loading.catch(() => undefined);
  const { tagline = '', tags, Poster = plainPoster(title), pages } = presentation?.cover ?? {};
  return {
    ...{ id, title, tagline, online, pages },
    get tags() {
      return tags ?? [t('{count} players', { count: seats })];
    },
    hasTutorial: Boolean(presentation?.tutorial?.length),
    poster: () => Promise.resolve({ Poster }),
    load: async () => ({ default: await loading }),
  };
}

async function presentationOf({ id, view, styles }: Guest): Promise<ui.Presentation> {
  Reflect.set(globalThis, LENT_MODULES, LENT);
  const [game] = await Promise.all([loadRules(id, rulesUrlOf(id)), ...styles.map(addStyles)]);
  if (view === undefined) return (await import('./plain-view.tsx')).plainPresentation(game);
  const module: unknown = await import(/* @vite-ignore */ new URL(view, document.baseURI).href);
  const exported = isRecord(module) ? module.default : undefined;
  if (hasView(exported)) return ui.definePresentation({ ...exported, game });
  throw new InputError(
    t('The view of {title} must export definePresentation({ game, View }) as its default.', {
      title: game.title,
    }),
  );
}

function hasView(value: unknown): value is Pick<ui.Presentation, 'View'> {
  return isRecord(value) && value.View !== undefined;
}

function addStyles(href: string): Promise<unknown> {
  return new Promise((settle) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
    link.onload = link.onerror = settle;
    document.head.append(link);
  });
}
