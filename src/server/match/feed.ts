import { sameData } from '../../engine/json.ts';
import type { Entry } from '../../engine/match.ts';
import { CHAT_SHOWN } from '../../engine/online/updates.ts';
import type { Position, Table, Update, Wait } from '../../engine/online/updates.ts';
import type { Viewer } from '../../engine/rules.ts';
import { storyOf } from '../../engine/story.ts';
import { reaches } from '../../engine/turns.ts';
import type { HostedMatch } from './hosted-match.ts';

/** What all viewers share. Each part stays the same object until it changes. */
export interface Shared {
  readonly table: Table;
  readonly waiting: () => readonly Wait[];
}

interface Sent extends Shared {
  readonly viewer: Viewer;
  readonly position: Position | null;
  /** How far the match's log and chat had got. These counts stay on the server. */
  readonly moves: number;
  readonly lines: number;
}

/**
 * All that one connection is told goes through its feed. It speaks only of what changed for that
 * viewer, and numbers nothing, so a move that the viewer may not know of leaves no trace.
 */
export class Feed {
  private sent: Sent | undefined;

  constructor(private readonly hosted: HostedMatch) {}

  next(viewer: Viewer, { table, waiting }: Shared): Update | undefined {
    const { hosted, sent } = this;
    const { chat, match } = hosted;
    const position = table.status === 'lobby' ? null : hosted.position(viewer);
    const update: Update = {
      ...(!sent && { terms: hosted.terms }),
      ...(viewer !== sent?.viewer && { viewer }),
      ...(table !== sent?.table && { table }),
      ...this.progress(viewer, table, position),
      ...(waiting !== sent?.waiting && { waiting: waiting() }),
      ...(chat.length !== sent?.lines && { chat: chat.slice(sent?.lines ?? -CHAT_SHOWN) }),
    };
    this.sent = { viewer, table, waiting, position, moves: match.position, lines: chat.length };
    return Object.keys(update).length > 0 ? update : undefined;
  }

  private progress(viewer: Viewer, table: Table, position: Position | null): Update {
    const { sent } = this;
    const { match } = this.hosted;
    if (!position) return sent ? {} : { frame: null };
    if (!sent?.position || viewer !== sent.viewer || table.takeBacks !== sent.table.takeBacks) {
      const history = toldTo(viewer, match.log.slice(0, match.position));
      const story = storyOf(match, viewer);
      return { frame: { viewer, ...position, history }, ...(story && { story }) };
    }
    const told = toldTo(viewer, match.log.slice(sent.moves, match.position));
    const events = match.events(viewer, sent.moves);
    if (told.length === 0 && events.length === 0 && sameData(position, sent.position)) return {};
    return { step: { ...position, told, events } };
  }
}

function toldTo(viewer: Viewer, entries: readonly Entry[]) {
  return entries
    .filter((entry) => entry.seat === viewer || reaches(entry.audience, viewer))
    .map(({ seat, text }) => ({ seat, text }));
}
