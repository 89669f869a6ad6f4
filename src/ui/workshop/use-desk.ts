import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import { useArcade, type MatchRequest, type Query } from '../arcade.ts';
import { t } from '../language/words.ts';
import { notifyError, reportSaveFailure } from '../notices.tsx';
import { createSignal, useSignal } from '../signal.ts';
import { noteInAddress, pageOf, presentQuery } from './address.ts';
import type { OpenDraft } from './open-draft.ts';
import { openPlace, openValue, places, type Shelf } from './shelf.ts';
import { shelfOf } from './use-drafts.ts';
import { nameOf, type Fittings } from './workshop.ts';

export interface Draft<T> {
  readonly value: T;
  readonly name: string;
  /** The id of the example that it is, until the first change makes a draft of it. */
  readonly example?: string;
  /**
   * Saves a new value as one step of undo. Changes in a row with the same `gesture` are one step,
   * and so is one pull of a slider. A value that doesn't fit the schema is refused with a message.
   */
  change(this: void, value: T, gesture?: unknown): void;
  /** Starts a match that earns no progress, and that leads back to this draft, with `query`. */
  playtest(this: void, request: MatchRequest, query?: Query): void;
  /** Turns to an example, by its id, or to another draft, by its key. */
  open(this: void, place: string): void;
}

/** What the bar above an editor needs besides. */
export interface Desk<T> {
  readonly draft: Draft<T>;
  readonly open: OpenDraft<T>;
  readonly page: string;
  /** Why the last file or link could not be opened. */
  readonly problem: string | undefined;
  turnTo(this: void, find: (shelf: Shelf<T>) => Promise<OpenDraft<T>>): Promise<void>;
}

const NOTHING = createSignal(undefined);

const heldSlider = () => document.querySelector('input[type=range]:focus') ?? undefined;

/** Takes the person to a field whose text was refused, so that they don't go on without it. */
export function showRefusedField(): boolean {
  const field = document.querySelector<HTMLElement>('.workshop [aria-invalid=true]');
  field?.focus();
  return field !== null;
}

/** The draft that the address asks for, or else the last one. `undefined` until it is read. */
export function useDesk<T>(workshop: Fittings<T>): Desk<T> | undefined {
  const { name, noun, file, parameter } = workshop.definition;
  const arcade = useArcade();
  const [page] = useState(() => pageOf(arcade));
  const [open, setOpen] = useState<OpenDraft<T>>();
  const [problem, setProblem] = useState<string>();

  const turnTo: Desk<T>['turnTo'] = (find) =>
    shelfOf(workshop).then(async (shelf) => {
      try {
        setOpen(await find(shelf));
        setProblem(undefined);
      } catch (error) {
        setProblem(messageOf(error));
        if (!open) setOpen(await openPlace(workshop, shelf));
      }
    });
  const arrive = useEffectEvent(() => {
    if (pageOf(arcade) !== page) return;
    const { draft: asked, [parameter]: shared } = presentQuery();
    turnTo(async (shelf) =>
      shared === undefined
        ? openPlace(workshop, shelf, asked)
        : openValue(
            workshop,
            shelf,
            file.read(
              shared,
              t('The {noun} in this link', {
                noun: t(noun) === noun ? noun.toLowerCase() : t(noun),
              }),
            ),
          ),
    ).catch(notifyError);
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('hashchange', () => arrive(), { signal: listening.signal });
    arrive();
    return () => listening.abort();
  }, [workshop]);
  useEffect(() => open?.copy.follow(), [open]);
  useSignal<unknown>(open?.copy.state ?? NOTHING);

  const place = open?.place;
  const settle = useEffectEvent((draft: string) => {
    if (presentQuery().draft !== draft) noteInAddress(arcade, page, { draft });
    places.save(name, () => draft).catch(reportSaveFailure);
  });
  useEffect(() => {
    if (place !== undefined) settle(place);
  }, [open, place]);

  if (!open) return undefined;
  const draft: Draft<T> = {
    value: open.kept.draft,
    name: nameOf(open.kept, noun),
    example: workshop.definition.examples?.find(({ id }) => id === place)?.id,
    change(value, gesture = heldSlider()) {
      try {
        void open.change(value, gesture);
      } catch (error) {
        notifyError(error);
      }
    },
    playtest(request, extra) {
      if (showRefusedField()) return;
      if (open.place === undefined) void open.store();
      const query = { ...extra, draft: open.place ?? open.key };
      noteInAddress(arcade, page, query);
      arcade.start({ ...request, origin: { kind: 'editor', page, query } });
    },
    open: (wanted) => void turnTo((shelf) => openPlace(workshop, shelf, wanted)),
  };
  return { draft, open, page, problem, turnTo };
}
