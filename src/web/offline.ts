import { t } from '../ui/language/words.ts';
import { notify } from '../ui/notices.tsx';
import { lineup } from './lineup.ts';

/** The service worker stores the built-in games as they were built, and nothing else. */
export function worksOffline(): boolean {
  return !lineup.edits && (lineup.games ?? []).every((game) => typeof game === 'string');
}

/** Has the service worker store the whole arcade, where the browser allows one. */
export function keepOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  if (workers.controller) {
    workers.addEventListener('controllerchange', () =>
      notify(t('A new version is ready. Reload the page to use it; your games are saved.')),
    );
  }
  // Without it the arcade still works for as long as there is a connection.
  workers.register('./sw.js').catch((error) => console.warn('No offline play:', error));
}
