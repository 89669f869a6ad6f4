import { formatMatchFile, type MatchFile } from '../../engine/index.ts';
import { download } from '../../ui/files.tsx';

export function exportMatch(file: MatchFile): void {
  const day = new Date().toISOString().slice(0, 10);
  download(`${file.game}-${day}-move-${file.moves.length}.json`, formatMatchFile(file));
}
