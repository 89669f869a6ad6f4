import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { database } from './database.ts';
import { Records } from './records.ts';

const page = new EventTarget();
vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
const tell = (type: string) =>
  page.dispatchEvent(Object.assign(new Event(type), { persisted: true }));

test('a page that is frozen lets go of its write, and makes it when it is back', async () => {
  const schema = z.object({ laps: z.number() });
  const records = new Records({ name: 'race', noun: 'Race', version: 1, schema });
  const knows = { base: undefined };
  await records.save('a', () => ({ laps: 1 }), knows);
  const stored = async () => (await (await database()).get('records', ['race', 'a'])).data;

  // The last moment: the record is written, and the writer takes it as known.
  const left = new Promise((resolve) => {
    const { get } = IDBObjectStore.prototype;
    const spy = vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(function (key) {
      if (knows.base.laps === 2) {
        spy.mockRestore();
        queueMicrotask(() => resolve(tell('pagehide')));
      }
      return get.call(this, key);
    });
  });
  const saving = records.save('a', () => ({ laps: 2 }), knows);
  await left;
  expect(await stored()).toEqual({ laps: 1 });
  expect(knows.base).toEqual({ laps: 1 });
  tell('pageshow');
  expect(await saving).toEqual({ laps: 2 });
  expect(await stored()).toEqual({ laps: 2 });
});
