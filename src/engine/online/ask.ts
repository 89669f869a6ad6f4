import type { z } from 'zod';
import { refusalSchema } from './replies.ts';
import { API_PATH } from './requests.ts';

const PATIENCE_MS = 30_000;

/** `code` is the server's own, or `unreachable`, or `no-server` if only files are served there. */
export class ApiError extends Error {
  override name = 'ApiError';

  constructor(
    readonly code: string,
    reason: string,
  ) {
    super(reason);
  }
}

export interface Asking {
  /** By default `POST` with a body, and `GET` without. */
  readonly method?: string;
  readonly body?: object;
  readonly bearer?: string;
  /** Lets the request outlive its page. */
  readonly keepalive?: boolean;
  /** How much longer than usual the answer may take. */
  readonly extraMs?: number;
}

export type Ask = <T>(schema: z.ZodType<T>, path: string, asking?: Asking) => Promise<T>;

/** Calls the routes of the server whose arcade is at `base`. `excuse` words a lack of any answer. */
export function asker(base: URL, excuse: (code: 'no-server' | 'unreachable') => string): Ask {
  return async (schema, path, asking = {}) => {
    const { body, method = body ? 'POST' : 'GET', bearer, keepalive, extraMs = 0 } = asking;
    const headers = {
      ...(body && { 'Content-Type': 'application/json' }),
      // A header can't hold other characters, and no key has them.
      ...(bearer && { Authorization: `Bearer ${bearer.replace(/[^!-~]/g, '?')}` }),
    };
    const response = await fetch(new URL(`${API_PATH}/${path}`, base), {
      ...{ method, headers, keepalive, body: body && JSON.stringify(body) },
      signal: AbortSignal.timeout(PATIENCE_MS + extraMs),
    }).catch(() => undefined);
    const data: unknown = await response?.json().catch(() => undefined);
    const answer = schema.safeParse(data);
    if (answer.success) return answer.data;
    const refusal = refusalSchema.safeParse(data).data;
    if (refusal) throw new ApiError(refusal.code, refusal.reason);
    const code = response && response.status < 500 ? 'no-server' : 'unreachable';
    throw new ApiError(code, excuse(code));
  };
}
