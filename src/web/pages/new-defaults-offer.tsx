import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import { AddedOptions, listNames } from '../../engine/added-options.ts';
import type { MatchFile } from '../../engine/index.ts';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { useTask } from '../use-task.ts';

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
  const { busy, problem, run } = useTask();
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  async function accept() {
    const { copyWithNewDefaults, importWithNewDefaults } = await import('../new-defaults.ts');
    const path =
      id === undefined
        ? await importWithNewDefaults(error.file, error.source)
        : pathname.replace(/[^/]+\/?$/, await copyWithNewDefaults(id, error)) + search;
    // Someone who has left meanwhile is not pulled back. The copy is among their matches.
    if (isShown.current) await navigate(path, { replace: id !== undefined });
  }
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
      {problem && (
        <p className="problem" role="alert">
          {t("It can't be opened with the new defaults. {reason}", { reason: problem })}
        </p>
      )}
      <div className="buttons">
        <Button look="primary" disabled={busy} onPress={() => run(accept)}>
          {t('Open with the new defaults')}
        </Button>
        {children}
      </div>
    </div>
  );
}
