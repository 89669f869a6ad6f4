// Turns what was typed into a value, or into a refusal in the form's words.
import type { z } from 'zod';
import { boundOf, type Shape } from '../../engine/fields.ts';
import type { Say } from './words.ts';

export type Reading<T> = { readonly value: T } | { readonly problem: string };

export interface Subject<T> {
  readonly label: string;
  readonly shape: Shape;
  /** Whether an empty field means no value. */
  readonly optional: boolean;
  readonly parse: (value: unknown) => z.ZodSafeParseResult<T>;
}

export const isNumeric = ({ type }: Shape) => type === 'number' || type === 'integer';

/** A comma is a decimal point, except in "1,000", which could be either. */
function numberIn(text: string): number {
  const plain = text.trim().replace(/,(?!\d{3}$)/, '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

function rangeOf(shape: Shape, say: Say): string {
  const [min, max] = [boundOf(shape.minimum), boundOf(shape.maximum)];
  if (min !== undefined && max !== undefined) return say('between', { min, max });
  const [above, below] = [boundOf(shape.exclusiveMinimum), boundOf(shape.exclusiveMaximum)];
  return [
    min === undefined ? '' : say('atLeast', { min }),
    above === undefined ? '' : say('above', { min: above }),
    max === undefined ? '' : say('atMost', { max }),
    below === undefined ? '' : say('below', { max: below }),
  ].join('');
}

function problemOf(issue: z.core.$ZodIssue, { label, shape }: Subject<unknown>, say: Say): string {
  const isBound = issue.code === 'too_small' || issue.code === 'too_big';
  if (isNumeric(shape) && (isBound || ['invalid_type', 'invalid_union'].includes(issue.code))) {
    const word = shape.type === 'integer' ? 'whole' : 'number';
    return say(word, { label, range: rangeOf(shape, say) });
  }
  if (issue.code === 'too_small' && issue.origin === 'string') {
    return say(issue.minimum === 1 ? 'empty' : 'tooShort', { label, min: issue.minimum });
  }
  if (issue.code === 'too_big' && issue.origin === 'string') {
    return say('tooLong', { label, max: issue.maximum });
  }
  // Zod's own words quote patterns and types. An author's are meant for people.
  if (/^Invalid (string|input)\b/.test(issue.message)) return say('unfit', { label });
  return issue.message.replace(/^./, (first) => first.toUpperCase()).replace(/(?<![.!?])$/, '.');
}

export function readValue<T>(value: unknown, subject: Subject<T>, say: Say): Reading<T> {
  const result = subject.parse(value);
  if (result.success) return { value: result.data };
  return { problem: problemOf(result.error.issues[0], subject, say) };
}

export function readTyped<T>(text: string, subject: Subject<T>, say: Say): Reading<T> {
  if (subject.optional && text.trim() === '') return readValue(undefined, subject, say);
  return readValue(isNumeric(subject.shape) ? numberIn(text) : text, subject, say);
}
