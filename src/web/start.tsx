import { createRoot } from 'react-dom/client';
import { createHashRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { Announcer } from '../ui/announcer.tsx';
import { startInput } from '../ui/input/dispatch.ts';
import { applySettings } from '../ui/settings.ts';
import { Notices } from '../ui/notices.tsx';
import { keepOffline } from './offline.ts';
import { routes } from './routes.ts';
import { keepSettings } from './storage/stored-settings.ts';

export async function start(): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element.');
  await keepSettings();
  applySettings(document.documentElement);
  startInput(document.documentElement);
  createRoot(root).render(
    <>
      <RouterProvider router={createHashRouter(routes)} />
      <Notices />
      <Announcer />
    </>,
  );
  keepOffline();
}
