import { useEffect } from 'react';
import { clearAnnouncements } from './announcer.tsx';
import { visitorsLanguage } from './language/languages.ts';
import { clearNotices } from './notices.tsx';

/**
 * For a kiosk. The window speaks the visitor's `language`, or else the one that is set, and the
 * setting stays as it is. When `visit` changes, the last visitor's messages are cleared.
 */
export function useVisitor(visit: number, language: string | undefined): void {
  useEffect(() => {
    visitorsLanguage.set(language);
    return () => visitorsLanguage.set(undefined);
  }, [language]);
  useEffect(
    () => () => {
      clearNotices();
      clearAnnouncements();
    },
    [visit],
  );
}
