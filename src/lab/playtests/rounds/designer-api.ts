import type { z } from 'zod';
import {
  doneSchema,
  editionSchema,
  roundListSchema,
  roundSchema,
  type Plan,
} from '../../../engine/online/rounds.ts';
import type { Ask } from '../../../engine/online/ask.ts';
import { pageSchema, storedSchema, type Tested } from './tested.ts';

/** The designer's routes, for the page and the command alike. */
export class DesignerApi {
  constructor(
    private readonly ask: Ask,
    private readonly key: string,
  ) {}

  list() {
    return this.request(roundListSchema, '');
  }

  start(plan: Plan) {
    return this.request(roundSchema, '', 'POST', plan);
  }

  round(id: string) {
    return this.request(roundSchema, id);
  }

  setOpen(id: string, open: boolean) {
    return this.request(roundSchema, id, 'PATCH', { open });
  }

  remove(id: string) {
    return this.request(doneSchema, id, 'DELETE');
  }

  /** Without `files` the records lack their moves, which only a replay needs. */
  async matches(id: string, files: boolean): Promise<Tested[]> {
    const all: Tested[] = [];
    for (let after: string | null = '0.'; after !== null;) {
      const path: string = `${id}/matches?after=${after}&files=${files}`;
      const page = await this.request(pageSchema, path);
      all.push(...page.matches);
      after = page.next;
    }
    return all;
  }

  match(id: string, place: string) {
    return this.request(storedSchema, `${id}/matches/${encodeURIComponent(place)}`);
  }

  edition(id: string, code: string) {
    return this.request(editionSchema, `${id}/editions/${code}`);
  }

  private request<T>(schema: z.ZodType<T>, path: string, method = 'GET', body?: object) {
    return this.ask(schema, `rounds/${path}`, { method, body, bearer: this.key });
  }
}
