// An action is put together here, choice by choice, and played only when it is whole. Until then any choice can be taken back.
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { TableHost } from '../../tabletop/shown/host.ts';
import type { Asking, Offer } from '../../tabletop/shown/offers.ts';
import { MENU_SOUNDS } from '../../ui/audio.ts';
import { announce, playSound, useDevice, useSettings } from '../../ui/index.ts';
import { TABLE_SOUNDS } from '../../ui/table/sounds.ts';
import { groupsOf, handles, offerOf, offersWith, type Group } from './groups.ts';
import type { Laid } from './laid.ts';
import type { Parts } from './parts.ts';
import { inPeople } from './sentences.ts';
import type { TableProps } from './table-game.ts';
import { questionOf, useSending } from './use-sending.ts';

interface Draft {
  readonly question: string;
  /** The choices so far, each with the controls that made it. */
  readonly line: readonly { readonly offer: Offer; readonly picked: readonly string[] }[];
  /** The one action that the player has turned to. */
  readonly action?: string;
  /** A thing that waits for its action to be named or confirmed, or the items of a list so far. */
  readonly picked: readonly string[];
  readonly refusal?: { readonly handle: string; readonly reason: string; readonly count: number };
}

/** Where a thing lies, so that the rules can say why it is no choice. */
export interface Whereabouts {
  readonly place: string;
  readonly piece?: string;
}

export type Choosing = ReturnType<typeof useChoosing>;

function askingOf(
  host: TableHost,
  { frame }: Pick<TableProps, 'frame'>,
  last: string | undefined,
): Asking | undefined {
  const { view, viewer, moves } = frame;
  if (viewer === 'spectator' || moves.length === 0) return undefined;
  if (host.ask) return host.ask(view, viewer, last ?? view.chosen);
  const bare = { items: [], isList: false, prompt: undefined, noun: undefined, isWhole: true };
  const offers = moves.map((move) => ({ ...bare, move, action: move, label: move }));
  return { prompt: view.prompt ?? '', offers, refusal: () => undefined };
}

/** What playback has not yet brought to its zone can't be chosen where it still lies. */
function thingsUnderWay(shown: Laid, end: Laid): Set<string> {
  const left = Object.entries(shown === end ? {} : shown.zones).flatMap(([key, things]) =>
    things.filter(({ number }) => !end.zones[key].some((one) => one.number === number)),
  );
  return new Set(left.map(({ number }) => handles.thing(number)));
}

export function useChoosing(
  host: TableHost,
  parts: Parts,
  { laid, shown }: { laid: Laid; shown: Laid },
  props: TableProps,
) {
  const { frame, hint, players } = props;
  const question = questionOf(frame);
  const [kept, setDraft] = useState<Draft>({ question, line: [], picked: [] });
  const draft: Draft = kept.question === question ? kept : { question, line: [], picked: [] };
  if (draft !== kept) setDraft(draft);
  const { line, picked } = draft;
  const { isSending, send } = useSending(props);
  const { confirmTaps } = useSettings();
  const confirms = useDevice() === 'touch' && confirmTaps;

  const last = line.at(-1)?.offer.move;
  const asking = useMemo(
    () => (isSending ? undefined : askingOf(host, { frame }, last)),
    [host, frame, last, isSending],
  );
  const all = useMemo(() => groupsOf(asking?.offers ?? [], parts, laid), [asking, parts, laid]);
  const groups = all.filter(({ action }) => draft.action === undefined || action === draft.action);
  const actions = groups.filter(({ action }) => action !== undefined);
  const focused = actions.length === 1 ? actions[0] : undefined;
  const prepare = useEffectEvent(() => props.prepare?.(line.map(({ offer }) => offer.move)));
  useEffect(() => prepare(), [last, question]);

  const underWay = useMemo(() => thingsUnderWay(shown, laid), [shown, laid]);

  /** A list goes on from what is picked. Any other choice replaces it. */
  const groupsAt = (handle: string, among = groups) =>
    among.filter((group) => {
      if (
        underWay.has(handle) ||
        !group.homes.has(handle) ||
        (!group.isOnTable && group !== focused)
      )
        return false;
      return (
        !group.isList ||
        picked.includes(handle) ||
        offersWith(group, [...picked, handle]).length > 0
      );
    });

  function take(offer: Offer, by: readonly string[], before = line): void {
    if (offer.isWhole) send([...before.map((step) => step.offer.move), offer.move]);
    else playSound(TABLE_SOUNDS.lift);
    setDraft({
      question,
      line: offer.isWhole ? [] : [...before, { offer, picked: by }],
      picked: [],
    });
  }

  function choose(
    handle: string,
    found: readonly Group[],
    before: Draft['line'],
    isSure: boolean,
  ): void {
    const [group] = found;
    const offer = found.length === 1 && !group.isList ? offerOf(group, [handle]) : undefined;
    if (offer && (isSure || !offer.isWhole || !group.isOnTable))
      return take(offer, [handle], before);
    playSound(TABLE_SOUNDS.lift);
    if (found.length > 1 || !group.isList) {
      return setDraft({
        question,
        line: before,
        action: draft.action,
        picked: picked.includes(handle) ? [] : [handle],
      });
    }
    const own = picked.filter((one) => group.homes.has(one));
    const now = own.includes(handle) ? own.filter((one) => one !== handle) : [...own, handle];
    setDraft({
      question,
      line: before,
      action: now.length > 0 ? group.action : undefined,
      picked: now,
    });
  }

  function back(): void {
    const isWithin = picked.length > 0 || draft.action !== undefined;
    setDraft({ question, line: isWithin ? line : line.slice(0, -1), picked: [] });
  }

  function press(
    handle: string,
    where?: Whereabouts,
    isSure = !confirms || picked.includes(handle),
  ): void {
    const found = groupsAt(handle);
    if (found.length > 0) return choose(handle, found, line, isSure);
    if (line.at(-1)?.picked.includes(handle))
      return setDraft({ question, line: line.slice(0, -1), picked: [] });
    // A change of mind: this was on offer before the last choice.
    const before = draft.action === undefined ? line.slice(0, -1) : line;
    const earlier = askingOf(host, props, before.at(-1)?.offer.move);
    const others = groupsAt(handle, isSending ? [] : groupsOf(earlier?.offers ?? [], parts, laid));
    if (others.length > 0) return choose(handle, others, before, false);
    const why = where && asking?.refusal(where.place, where.piece);
    if (!why) return;
    const reason = inPeople(why, players);
    playSound(MENU_SOUNDS.refuse, 0, 'menu');
    announce(reason);
    setDraft({ ...draft, refusal: { handle, reason, count: (draft.refusal?.count ?? 0) + 1 } });
  }

  const isChosen = (handle: string) =>
    picked.includes(handle) || line.some((step) => step.picked.includes(handle));
  const hinted = groups.find(({ offers }) => offers.some(({ move }) => move === hint));
  const isHinted = (handle: string) =>
    hinted !== undefined &&
    offersWith(hinted, [...picked.filter(() => hinted.isList), handle]).some(
      ({ move }) => move === hint,
    );

  return {
    asking,
    ...{ groups, focused, line, picked, hint, press, take, back, groupsAt },
    refusal: draft.refusal,
    isTurnedTo: draft.action !== undefined,
    canGoBack: line.length > 0 || picked.length > 0 || draft.action !== undefined,
    turnTo: (action: string | undefined, keeps: readonly string[] = []) =>
      setDraft({ question, line, action, picked: keeps }),
    stateOf: (handle: string) => ({
      lit: groupsAt(handle).length > 0,
      chosen: isChosen(handle),
      hinted: !picked.includes(handle) && isHinted(handle),
      refusals: draft.refusal?.handle === handle ? draft.refusal.count : 0,
    }),
    /** Picking a thing up makes a first choice, so that the places where it can go light up. */
    lift(handle: string): void {
      const found = groupsAt(handle);
      const offer =
        found.length === 1 && !found[0].isList ? offerOf(found[0], [handle]) : undefined;
      if (offer?.isWhole === false && !isChosen(handle)) take(offer, [handle]);
    },
    drop(handle: string, over: string | undefined, isAway: boolean): void {
      const isLifted = line.at(-1)?.picked.includes(handle) === true;
      const target = over?.split('|').find((one) => one !== handle && groupsAt(one).length > 0);
      if (isLifted && target !== undefined) press(target, undefined, true);
      else if (!isLifted && isAway) press(handle, undefined, true);
    },
  };
}
