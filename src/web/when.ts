import { language } from '../ui/language/words.ts';

/** A date and time in the page's language, as the visitor's region writes them. */
export const WHEN = {
  format(time: number): string {
    const tag = language.get();
    const regional = navigator.languages.find((wish) => wish.startsWith(`${tag}-`));
    return new Date(time).toLocaleString(regional ?? tag, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
  },
};
