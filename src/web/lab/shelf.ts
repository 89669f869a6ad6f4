import { z } from 'zod';
import type { Shelf } from '../../lab/control.ts';
import { phrase, t } from '../../ui/language/words.ts';
import { defineStore } from '../../ui/storage/store.ts';
import { guestOf, strategyUrlOf } from '../lineup.ts';
import { fetchStrategy } from '../session/site-strategy.ts';

/** A sweep learns many, and they are all part of every backup. */
const MOST_A_GAME = 8;

/** By `<game>/<key>`. */
const strategies = defineStore({
  name: 'lab-strategies',
  noun: phrase('Learned strategy'),
  version: 1,
  schema: z.object({ savedAt: z.number(), text: z.string() }),
  merge: (newer, older) => (older.savedAt > newer.savedAt ? older : newer),
});

/** The strategies that this browser has learned of a game, and the one that its host has. */
export function browserShelf(id: string): Shelf {
  const newestFirst = async () => {
    const { records } = await strategies.list().catch(() => ({ records: [] }));
    return records
      .filter(({ key }) => key.startsWith(`${id}/`))
      .sort((a, b) => b.value.savedAt - a.value.savedAt);
  };
  return {
    code: () => Promise.resolve(guestOf(id)?.code ?? ''),
    async find(wanted) {
      const [stored, hosts] = await Promise.all([newestFirst(), fetchStrategy(strategyUrlOf(id))]);
      const files = stored.map(({ key, value }) => ({
        source: t('The strategy in this browser'),
        isOwn: key === `${id}/${wanted}`,
        read: () => value.text,
      }));
      const hosted =
        hosts === undefined
          ? []
          : [{ source: t("The host's strategy"), isOwn: false, read: () => hosts }];
      return [
        ...files.filter(({ isOwn }) => isOwn),
        ...hosted,
        ...files.filter(({ isOwn }) => !isOwn),
      ];
    },
    async keep(key, text) {
      await strategies.put(`${id}/${key}`, { savedAt: Date.now(), text });
      for (const old of (await newestFirst()).slice(MOST_A_GAME)) await strategies.remove(old.key);
    },
  };
}
