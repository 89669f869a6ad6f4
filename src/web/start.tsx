import { createRoot } from 'react-dom/client';
import { createHashRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { cardOf, showCards } from '../catalogue/arcade.ts';
import type { Card } from '../catalogue/card.ts';
import type { Guest } from '../engine/online/lineup.ts';
import { Announcer } from '../ui/announcer.tsx';
import { startInput } from '../ui/input/dispatch.ts';
import { followLanguage } from '../ui/language/languages.ts';
import { applySettings } from '../ui/settings.ts';
import { Notices, notify } from '../ui/notices.tsx';
import { offerLanguages } from './language/offer.ts';
import { lineup, readLineup } from './lineup.ts';
import { keepOffline, worksOffline } from './offline.ts';
import { hasJoined } from './rounds/has-joined.ts';
import { routes } from './routes.ts';
import { keepLanguage } from './storage/stored-language.ts';
import { keepSettings } from './storage/stored-settings.ts';

export async function start(): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element.');
  await Promise.all([keepSettings(), keepLanguage(), readLineup()]);
  applySettings(document.documentElement);
  startInput(document.documentElement, notify);
  const { games, edits, start } = lineup;
  // A frame, as on itch.io, may not scroll. The page within it then does.
  document.documentElement.toggleAttribute('data-framed', window !== top);
  if (games) showCards(await Promise.all(games.map(cardFor)));
  offerLanguages();
  await followLanguage(document.documentElement);
  if (edits) await (await import('./edits/follow.ts')).followEdits(edits);
  else if (start?.sheets) await (await import('./edits/follow.ts')).readSheets(start);
  // A build that reports to a round opens on its invitation.
  if (lineup.playtest && !location.hash) location.replace(`#/test/${lineup.playtest.round}`);
  createRoot(root).render(
    <>
      <RouterProvider router={createHashRouter(routes)} />
      <Notices />
      <Announcer />
    </>,
  );
  if (hasJoined()) void import('./rounds/outbox.ts').then(({ startOutbox }) => startOutbox());
  if (worksOffline()) keepOffline();
}

async function cardFor(game: string | Guest): Promise<Card> {
  return typeof game === 'string'
    ? cardOf(game)
    : (await import('./guests/cards.ts')).guestCard(game);
}
