import * as react from 'react';
import * as jsx from 'react/jsx-runtime';
import * as reactDom from 'react-dom';
import type { Card } from '../../catalogue/card.ts';
import { loadRules } from '../../catalogue/guests.ts';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { isRecord } from '../../engine/json.ts';
import { LENT_MODULES, type Guest } from '../../engine/online/lineup.ts';
import { resolveOptions } from '../../engine/options.ts';
import * as ui from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { withCampaign } from '../campaign/with-campaign.tsx';
import { isTableGame } from '../table/table-game.ts';
import { plainPoster } from './plain-poster.tsx';
import { seatCounts } from './seat-range.ts';

const LENT = { react, 'react/jsx-runtime': jsx, 'react-dom': reactDom, 'playbench/ui': ui };

/** The card of an author's game. If its view is broken, that is told when the game is opened. */
export async function guestCard(guest: Guest): Promise<Card> {
  const { id, title } = guest;
  const loading = presentationOf(guest).then(withCampaign);
  const presentation = await loading.catch(() => undefined);
  const { tagline = '', tags, Poster = plainPoster(title), pages } = presentation?.cover ?? {};
  const counts = presentation ? seatCounts(presentation.game) : [guest.seats];
  const online =
    guest.online || (counts.some((count) => count > 1) && isTurnBased(presentation?.game));
  return {
    ...{ id, title, tagline, online, pages },
    get tags() {
      return tags ?? [playersTag(counts)];
    },
    hasTutorial: Boolean(presentation?.tutorial?.length),
    poster: () => Promise.resolve({ Poster }),
    load: async () => ({ default: await loading }),
  };
}

const isTurnBased = (game: Game | undefined) =>
  game !== undefined && !game.rules(resolveOptions(game), game.rulesVersion).tickRate;

function playersTag(counts: readonly number[]): string {
  const [fewest, most] = [counts[0], counts[counts.length - 1]];
  if (counts.length === 1) return t('{count} players', { count: most });
  const numbers = counts.length === most - fewest + 1 ? `${fewest}–${most}` : counts.join(', ');
  return t('{numbers} players', { numbers });
}

async function defaultPresentation(guest: Guest, game: Game): Promise<ui.Presentation> {
  if (!isTableGame(game)) return (await import('./plain-view.tsx')).plainPresentation(game);
  const [{ loadBox }, { tablePresentation }] = await Promise.all([
    import('./box.ts'),
    import('../table/presentation.tsx'),
  ]);
  return tablePresentation(game, await loadBox(guest, game));
}

export async function presentationOf(guest: Guest): Promise<ui.Presentation> {
  const { id, view, styles } = guest;
  Reflect.set(globalThis, LENT_MODULES, LENT);
  const [game] = await Promise.all([
    loadRules(id, new URL(guest.rules, document.baseURI).href),
    ...styles.map(addStyles),
  ]);
  if (view === undefined) return defaultPresentation(guest, game);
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
