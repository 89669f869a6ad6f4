import { Api, ApiError } from './api.ts';

/** The server that this page came from, if it is one. */
export const api = new Api(new URL('.', location.href));

export interface Hosting {
  readonly games: Awaited<ReturnType<Api['games']>>['games'];
  /** Why there is no list. */
  readonly problem?: { readonly code: string; readonly reason: string };
}

export async function askHosting(): Promise<Hosting> {
  try {
    return await api.games();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { games: [], problem: { code: error.code, reason: error.message } };
  }
}
