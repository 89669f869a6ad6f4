// How a game adds routes, tables and matches of its own to a server.
import type { Kysely, Migration } from 'kysely';
import type { Logger } from 'pino';
import type { z } from 'zod';
import type { Clock } from '../engine/online/requests.ts';
import type { Outcome } from '../engine/rules.ts';
import type { Tables as ServerTables } from './store/migrations.ts';

export interface ExtensionRequest {
  /** The JSON body. One that doesn't fit is refused. */
  body<T>(schema: z.ZodType<T>): T;
  /** From `Authorization: Bearer`. */
  readonly bearer: string | undefined;
  /** The arcade's origin: one of the operator's, or else loopback. Unknown if it is neither. */
  readonly origin: string | undefined;
}

export interface Arrangement {
  /** Laid over the defaults. They run without the time limit, so they must not be a client's. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly clock: Clock | null;
  /** One for each seat, with the `digest` of the token that holds it. */
  readonly players: readonly { readonly name: string; readonly digest: string }[];
  /** Writes the game's own rows in the match's transaction. If it throws, there is no match. */
  readonly alongside?: (db: Kysely<ServerTables>, match: string) => Promise<void>;
}

export interface ExtensionHost {
  readonly log: Logger;
  /** Migrates the game's own tables in the server's database. Start their names with its id. */
  tables<Tables extends Record<string, object>>(
    migrations: Readonly<Record<string, Migration>>,
  ): Promise<Kysely<ServerTables & Tables>>;
  /** Starts a match with a secret seed, no bots and no rematch, and returns its id. */
  arrange(arrangement: Arrangement): Promise<string>;
  /** As it is stored. A match that has been deleted is `undefined`. */
  outcome(match: string): Promise<Outcome | 'running' | undefined>;
}

export interface Extended {
  /** Under `/api/v1/games/<id>/`. A route answers with JSON, or with a file's text, or throws a `Refusal`. */
  readonly routes: Readonly<
    Record<`${'GET' | 'POST'} ${string}`, (request: ExtensionRequest) => Promise<object | string>>
  >;
  /** One of the game's pages, for the online screens to link to. */
  readonly page?: { readonly name: string; readonly title: string };
  /** Runs at the start and every few seconds, in every process. */
  readonly chore?: () => Promise<void>;
}

export type Extension = (host: ExtensionHost) => Promise<Extended>;
