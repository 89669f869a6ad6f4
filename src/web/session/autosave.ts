import { z } from 'zod';
import { sameData } from '../../engine/json.ts';
import { parseJson } from '../../engine/parse.ts';
import { t } from '../../ui/language/words.ts';
import { continues, type SavedMatch } from '../storage/saved-matches.ts';

const EVERY_MS = 2000;

const lastWordsSchema = z.object({
  moves: z.array(z.string()),
  milliseconds: z.number().min(0).optional(),
  savedAt: z.int(),
});

const keyOf = (id: string) => `playbench-unsaved-${id}`;

/** Saves a real-time match every few seconds, where a save at each tick would cost too much. */
export class Autosave {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly id: string,
    private readonly snapshot: () => SavedMatch,
    private readonly write: (saved: SavedMatch) => void,
  ) {}

  /** Notes that there is something to save. */
  touch(): void {
    this.timer ??= setTimeout(() => this.flush(), EVERY_MS);
  }

  flush(): void {
    this.cancel();
    this.write(this.snapshot());
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Guards against the page closing, until the returned function is called. */
  guard(): () => void {
    // A closing page can't wait for IndexedDB, but local storage is written at once.
    const leaveLastWords = () => {
      const { file, finished, milliseconds, savedAt } = this.snapshot();
      if (finished) return;
      const words = JSON.stringify({ moves: file.moves, milliseconds, savedAt });
      attempt(() => localStorage.setItem(keyOf(this.id), words));
    };
    const saveNow = () => this.timer !== undefined && this.flush();
    addEventListener('pagehide', leaveLastWords);
    // The player may be on their way to another tab with this match.
    addEventListener('blur', saveNow);
    return () => {
      removeEventListener('pagehide', leaveLastWords);
      removeEventListener('blur', saveNow);
      saveNow();
    };
  }
}

/** A saved match with what was played after its last save. The caller saves it, then forgets those. */
export function withLastWords(id: string, saved: SavedMatch): SavedMatch {
  const words = attempt(() =>
    lastWordsSchema.parse(parseJson(localStorage.getItem(keyOf(id)) ?? '', t('Unsaved moves'))),
  );
  if (!words || words.savedAt < saved.savedAt) return saved;
  const { moves, ...times } = words;
  // With no further move, only the time has gone on.
  if (sameData(moves, saved.file.moves)) return { ...saved, milliseconds: times.milliseconds };
  const later = { ...saved, ...times, file: { ...saved.file, moves }, undone: [] };
  // They may be those of a tab that had fallen behind.
  return continues(later, saved) ? later : saved;
}

export function forgetLastWords(id: string): void {
  attempt(() => localStorage.removeItem(keyOf(id)));
}

/** Without local storage, the last regular save stands. */
function attempt<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
