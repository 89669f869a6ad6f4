// The words and the buttons of the bar, for a choice as it stands.
import type { Item, Offer } from '../../tabletop/shown/offers.ts';
import { capital, listText } from '../../tabletop/words.ts';
import { t } from '../../ui/language/words.ts';
import { keyOf, offerOf, type Group } from './groups.ts';
import type { Parts } from './parts.ts';
import { inPeople } from './sentences.ts';
import { nameOf, type Setting } from './setting.ts';

export interface Option {
  readonly key: string;
  readonly text: string;
  readonly press: () => void;
  /** One of many values, and not an action. */
  readonly isValue?: boolean;
  readonly isPrimary?: boolean;
  readonly isDisabled?: boolean;
  readonly isPressed?: boolean;
  readonly isHinted?: boolean;
  /** The id of a piece that it stands for. */
  readonly piece?: string;
}

const SHAPE_NOUNS = { card: 'card', square: 'tile', hex: 'tile', token: 'token' };

export function promptOf({ choosing, parts, players }: Setting): string | undefined {
  const { asking, focused, isTurnedTo, picked, groups } = choosing;
  if (!asking) return undefined;
  const isListing = isTurnedTo && focused?.isList;
  if (picked.length > 0 && !isListing) {
    return choosing.groupsAt(picked[0]).length > 1
      ? t('What will you do with it?')
      : t('Tap it again, or confirm.');
  }
  const asked = focused?.offers[0].prompt;
  const mayDecline = groups.some(({ action }) => action === undefined);
  const isAlone = focused !== undefined && (isTurnedTo || asking.prompt === undefined);
  // A question of the author's own says enough. "Choose a card" needs its verb.
  if (isAlone && asked && !asked.startsWith('Choose ') && !(mayDecline && focused.isOnTable))
    return inPeople(asked, players);
  if (!isAlone && asking.prompt !== undefined) return inPeople(asking.prompt, players);
  const deeds = groups.flatMap((group) =>
    deedOf(group, parts, groups.filter(({ action }) => action).length > 2),
  );
  if (deeds.length === 0) return t('There is nothing more that you can do.');
  const isCell = focused?.offers[0].items.at(0)?.kind === 'cell';
  if (isAlone && asked && (!focused.isOnTable || isCell))
    return `${parts.label(focused.action ?? '')}. ${asked}`;
  const list = listText(deeds, 'or');
  return mayDecline ? `You may ${list}.` : `${capital(list)}.`;
}

/** "play a card". These are the rules' own words, and so stay English. */
function deedOf(
  { action, offers: [{ items, noun, isList }], isOnTable }: Group,
  parts: Parts,
  isBrief: boolean,
): string[] {
  if (action === undefined) return [];
  const verb = parts.label(action).replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
  const item = items.at(0);
  if (isBrief || !isOnTable || verb.includes(' ')) return [verb];
  if (item?.kind === 'cell') return [`${verb} at a cell`];
  if (item?.kind === 'piece' && !isList)
    return [`${verb} a ${SHAPE_NOUNS[parts.faces.piece(item.id).shape]}`];
  return [isList ? `${verb} ${noun}` : `${verb} a ${noun === 'place' ? 'card' : 'die'}`];
}

export function optionsOf(setting: Setting): Option[] {
  const { choosing, parts } = setting;
  const { groups, focused, picked, isTurnedTo, hint } = choosing;
  const called = ({ action, offers }: Group) =>
    action === undefined
      ? offers[0].move === 'done'
        ? t('Done')
        : t('Pass')
      : parts.label(action);
  const taking = (offer: Offer, text: string): Option => ({
    key: offer.move,
    text,
    isHinted: offer.move === hint,
    press: () => choosing.take(offer, picked),
  });
  const turning = (group: Group, text: string): Option => ({
    key: `turn ${group.action}`,
    text,
    isHinted: group.offers.some(({ move }) => move === hint) && !group.isOnTable,
    press: () => choosing.turnTo(group.action, group.isList ? picked : []),
  });

  if (picked.length > 0 && !(isTurnedTo && focused?.isList)) {
    return choosing.groupsAt(picked[0]).map((group) => {
      const offer = group.isList ? undefined : offerOf(group, picked);
      return {
        ...(offer ? taking(offer, called(group)) : turning(group, `${called(group)}…`)),
        isPrimary: true,
      };
    });
  }
  return groups.flatMap((group): Option[] => {
    const [first] = group.offers;
    if (first.prompt === undefined)
      return [{ ...taking(first, called(group)), isPrimary: groups.length === 1 }];
    if (group !== focused)
      return group.isOnTable && !group.isList ? [] : [turning(group, `${called(group)}…`)];
    if (!group.isList) {
      if (group.isOnTable) return [];
      return group.offers.map((offer) => ({
        ...taking(offer, ''),
        ...wordsFor(setting, offer.items[0]),
        isValue: true,
      }));
    }
    const whole = offerOf(group, picked);
    const confirm = whole
      ? taking(whole, called(group))
      : { text: called(group), press() {}, isDisabled: true };
    return [
      ...(group.isOnTable ? [] : togglesOf(setting, group)),
      { ...confirm, key: 'confirm', isPrimary: whole !== undefined },
    ];
  });
}

function togglesOf(setting: Setting, { homes, offers }: Group): Option[] {
  const { choosing } = setting;
  const items = new Map(
    offers.flatMap((offer) => offer.items.map((item) => [keyOf(item), item] as const)),
  );
  return [...homes].flatMap(([handle, key]) => {
    const item = items.get(key);
    const { lit, chosen, hinted } = choosing.stateOf(handle);
    const state = { isPressed: chosen, isDisabled: !lit, isHinted: hinted, isValue: true };
    return item
      ? { key: handle, ...wordsFor(setting, item), ...state, press: () => choosing.press(handle) }
      : [];
  });
}

function wordsFor({ parts, players }: Setting, item: Item): Pick<Option, 'text' | 'piece'> {
  if (item.kind === 'piece') return { text: parts.faces.piece(item.id).name, piece: item.id };
  if (item.kind === 'seat') return { text: nameOf(players[item.seat]) };
  if (item.kind === 'cell') return { text: item.key.slice(item.key.lastIndexOf('.') + 1) };
  return { text: capital(inPeople(String(item.value), players)) };
}
