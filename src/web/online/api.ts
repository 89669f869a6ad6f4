import { matchFileSchema } from '../../engine/match-format.ts';
import { ApiError, asker, type Ask } from '../../engine/online/ask.ts';
import { connectionSchema, createdSchema, gameListSchema } from '../../engine/online/replies.ts';
import { TRIAL_PATIENCE_MS, type NewMatch } from '../../engine/online/requests.ts';
import { t } from '../../ui/language/words.ts';

export { ApiError };

/** The HTTP routes of the server whose arcade is at `base`. */
export class Api {
  readonly ask: Ask;

  constructor(readonly base: URL) {
    this.ask = asker(base, (code) =>
      code === 'no-server'
        ? t('Online play needs a server, and there is none here.')
        : t("The server can't be reached."),
    );
  }

  games() {
    return this.ask(gameListSchema, 'games');
  }

  create(match: NewMatch) {
    return this.ask(createdSchema, 'matches', { body: match, extraMs: TRIAL_PATIENCE_MS });
  }

  connection(id: string, token: string | undefined) {
    const path = `matches/${encodeURIComponent(id)}/connections`;
    return this.ask(connectionSchema, path, { body: { token } });
  }

  file(id: string) {
    return this.ask(matchFileSchema, `matches/${encodeURIComponent(id)}/file`);
  }
}
