import type { z } from 'zod';
import { matchFileSchema } from '../../engine/match-format.ts';
import { connectionSchema, createdSchema, gameListSchema } from '../../engine/online/replies.ts';
import { refusalSchema } from '../../engine/online/replies.ts';
import { API_PATH, type NewMatch } from '../../engine/online/requests.ts';
import { t } from '../../ui/language/words.ts';

const PATIENCE_MS = 30_000;

/** `code` is the server's own, or `unreachable`, or `no-server` if only files are served here. */
export class ApiError extends Error {
  override name = 'ApiError';

  constructor(
    readonly code: string,
    reason: string,
  ) {
    super(reason);
  }
}

/** The HTTP routes of the server whose arcade is at `base`. */
export class Api {
  constructor(readonly base: URL) {}

  games() {
    return this.request(gameListSchema, 'games');
  }

  create(match: NewMatch) {
    return this.request(createdSchema, 'matches', match);
  }

  connection(id: string, token: string | undefined) {
    const path = `matches/${encodeURIComponent(id)}/connections`;
    return this.request(connectionSchema, path, { token });
  }

  file(id: string) {
    return this.request(matchFileSchema, `matches/${encodeURIComponent(id)}/file`);
  }

  private async request<T>(schema: z.ZodType<T>, path: string, body?: object): Promise<T> {
    const post = body && {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    };
    const url = new URL(`${API_PATH}/${path}`, this.base);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { ...post, signal }).catch(() => undefined);
    const data: unknown = await response?.json().catch(() => undefined);
    const answer = schema.safeParse(data);
    if (answer.success) return answer.data;
    const refusal = refusalSchema.safeParse(data).data;
    if (refusal) throw new ApiError(refusal.code, refusal.reason);
    if (response && response.status < 500) {
      throw new ApiError('no-server', t('Online play needs a server, and there is none here.'));
    }
    throw new ApiError('unreachable', t("The server can't be reached."));
  }
}
