import { t, translated } from '../../ui/language/words.ts';

/** Matches store the names that the arcade gives in English. A name that a person chose stays. */
export function shownName(name: string): string {
  const bot = /^(\S+) bot( \d+)?$/.exec(name);
  if (bot && translated().includes(bot[1]))
    return t('{level} bot', { level: t(bot[1]) }) + (bot[2] ?? '');
  const seat = /^Player (\d+)$/.exec(name)?.[1];
  if (seat) return t('Player {seat}', { seat });
  if (name === 'Player') return t('Player');
  return name === 'Coach' ? t('Coach') : name;
}

/** As "Ann v Easy bot". */
export const pairingOf = (names: readonly string[]) => names.map(shownName).join(` ${t('v')} `);
