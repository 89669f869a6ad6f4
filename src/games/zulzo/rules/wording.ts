// Turns lines into rich text. No state depends on it, so it can change without harming a replay.
import words from '../content/words.json' with { type: 'json' };
import {
  doorsFitting,
  isAboutDoors,
  turned,
  type DoorClaim,
  type Line,
  type Trait,
} from './claims.ts';
import { opposite, type Colour } from './colours.ts';
import type { Floor } from './floor.ts';
import { roomName, sourceName } from './names.ts';
import { tagged } from './rich-text.ts';

interface Style {
  /** What the safe door is called. */
  readonly subject: string;
  /** Marks the words on which the sentence turns. */
  pivot(this: void, text: string): string;
  colour(this: void, said: Colour): string;
}

function phrase(floor: Floor, trait: Trait, style: Style): string {
  switch (trait.type) {
    case 'door':
      return `door ${trait.number}`;
    case 'above':
      return `numbered higher than ${trait.number}`;
    case 'below':
      return `numbered lower than ${trait.number}`;
    case 'odd':
    case 'even':
      return `${trait.type}-numbered`;
    case 'leftOf':
      return `further left than door ${trait.number}`;
    case 'rightOf':
      return `further right than door ${trait.number}`;
    case 'beside':
      return `next to door ${trait.number}`;
    case 'leftmost':
    case 'rightmost':
      return `the ${trait.type} door${floor.rooms > 1 ? ' in its room' : ''}`;
    case 'kind':
      return `made of ${trait.kind}`;
    case 'colour':
      return style.colour(trait.said);
    case 'room':
      return `in the ${roomName(floor, trait.room)}`;
    case 'with':
      return `in the same room as ${sourceName(floor, trait.source)}`;
  }
}

function predicate(floor: Floor, { type, traits }: DoorClaim, affirms: boolean, style: Style) {
  const { pivot } = style;
  const [first, second] = traits.map((trait) => phrase(floor, trait, style));
  if (traits.length === 1) return `${pivot(affirms ? 'is' : 'is not')} ${first}`;
  if (type === 'all') return `${pivot(affirms ? 'is both' : 'is not both')} ${first} and ${second}`;
  if (!affirms) return `is ${pivot('neither')} ${first} ${pivot('nor')} ${second}`;
  const exclusive = doorsFitting(floor, { type: 'all', traits }) === 0;
  return `is ${pivot('either')} ${first} ${pivot('or')} ${second}${exclusive ? '' : ' (or both)'}`;
}

function sentence(floor: Floor, { claim, affirms }: Line, style: Style): string {
  if (isAboutDoors(claim)) return `${style.subject} ${predicate(floor, claim, affirms, style)}`;
  const name = sourceName(floor, claim.source);
  if (claim.type === 'dizzy') return `${name} ${style.pivot(affirms ? 'is' : 'is not')} dizzy`;
  const likeness = affirms ? 'both dizzy or both clear-headed' : 'not alike: exactly one is dizzy';
  return `${name} and ${sourceName(floor, claim.other)} are ${style.pivot(likeness)}`;
}

function fill(frame: string, text: string): string {
  const opens = /(^|[.!?] )\{\}/.test(frame);
  return frame.replace('{}', opens ? text.charAt(0).toUpperCase() + text.slice(1) : text);
}

function voiceOf(floor: Floor, index: number) {
  const source = floor.sources[index];
  return source.type === 'speaker' ? words.cast[source.who] : words[source.type];
}

/** `dizzy` is what the player knows of the source: it decides which words are marked as lies. */
function spokenStyle(subject: string, dizzy: boolean | undefined): Style {
  return {
    subject,
    pivot: (text) => (dizzy ? text : tagged(dizzy === undefined ? 'doubt' : 'lie', text)),
    colour: (said) => tagged('lie', tagged('hue', said)),
  };
}

/** A source's lines, in its own voice. */
export function speech(
  floor: Floor,
  source: number,
  lines: readonly Line[],
  dizzy?: boolean,
): string[] {
  const { subject, frames } = voiceOf(floor, source);
  const style = spokenStyle(subject, dizzy);
  const start = floor.doors[0].number + source;
  return lines.map((line, index) =>
    fill(frames[(start + index) % frames.length], sentence(floor, line, style)),
  );
}

/** A line as it was said, without the speaker's flourishes. */
export function quote(floor: Floor, source: number, line: Line, dizzy?: boolean): string {
  return fill('{}.', sentence(floor, line, spokenStyle(voiceOf(floor, source).subject, dizzy)));
}

/** What a line really tells, in Angelo's plain truth. */
export function meaning(floor: Floor, line: Line, dizzy: boolean): string {
  return sentence(floor, turned(line, dizzy), {
    subject: 'the safe door',
    pivot: (text) => text,
    colour: (said) => tagged('hue', opposite(said)),
  });
}
