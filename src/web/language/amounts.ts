import { language, t } from '../../ui/language/words.ts';

/** As "12,000". */
export const grouped = (value: number) => value.toLocaleString(language.get());

export const gamesText = (count: number) => t('{number} games', { count, number: grouped(count) });
