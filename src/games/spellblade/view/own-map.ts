import { notifyError, readOptionFile, useArcade } from '../../../ui/index.ts';
import { MAP_FILE } from '../rules/game.ts';

/** Starts a match on a player's map. A fault is told, and the present match goes on. */
export function useOwnMap(
  onFault: (error: unknown) => void = notifyError,
): (files: File[]) => void {
  const { start } = useArcade();
  return (files) => {
    readOptionFile(MAP_FILE, files).then(
      ({ value }) => start({ changes: { level: value }, origin: { kind: 'editor' } }),
      onFault,
    );
  };
}
