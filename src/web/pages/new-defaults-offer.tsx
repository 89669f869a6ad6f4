import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import { AddedOptions, listNames } from '../../engine/added-options.ts';
import { messageOf } from '../../engine/errors.ts';
import type { MatchFile } from '../../engine/index.ts';
import { Button } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';

export type OlderMatch = AddedOptions & { readonly file: MatchFile };

export function isOlderMatch(error: unknown): error is OlderMatch {
  return error instanceof AddedOptions && error.file !== undefined;
}

interface OfferProps {
  readonly error: OlderMatch;
  /** More buttons. */
  readonly children?: ReactNode;
}

/** Says that a game has gained options since a match was saved, and offers their defaults. */
export function NewDefaultsOffer({ error, children }: OfferProps) {
  // Only the pages of a saved match have an `id`.
  const { id } = useParams();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const [problem, setProblem] = useState<string>();
  async function accept() {
    const { copyWithNewDefaults, importWithNewDefaults } = await import('../new-defaults.ts');
    const path =
      id === undefined
        ? await importWithNewDefaults(error.file, error.source)
        : pathname.replace(/[^/]+\/?$/, await copyWithNewDefaults(id, error)) + search;
    await navigate(path, { replace: id !== undefined });
  }
  const onPress = () => void accept().catch((thrown: unknown) => setProblem(messageOf(thrown)));
  return (
    <div className="new-defaults-offer">
      <p>
        {t('This match was saved before the game had these options: {names}.', {
          names: listNames(error.names),
        })}
      </p>
      <p className="muted">
        {t(
          'You can open a copy with the new defaults. It may not go as the match did, so it is marked. The original stays as it is.',
        )}
      </p>
      {problem !== undefined && (
        <p className="problem" role="alert">
          {t("It can't be opened with the new defaults. {reason}", { reason: inWords(problem) })}
        </p>
      )}
      <div className="buttons">
        <Button look="primary" onPress={onPress}>
          {t('Open with the new defaults')}
        </Button>
        {children}
      </div>
    </div>
  );
}
