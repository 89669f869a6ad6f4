import { notify } from '../ui/notices.tsx';

/** Has the service worker store the whole arcade, where the browser allows one. */
export function keepOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  if (workers.controller) {
    workers.addEventListener('controllerchange', () =>
      notify('A new version is ready. Reload the page to use it; your games are saved.'),
    );
  }
  // Without it the arcade still works for as long as there is a connection.
  workers.register('./sw.js').catch((error) => console.warn('No offline play:', error));
}
