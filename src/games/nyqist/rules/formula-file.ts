import { z } from 'zod';
import { parseFormat } from '../../../engine/index.ts';
import { compileFormula, formulaSchema, READINGS, VARIABLES, type Inputs } from './formula.ts';

export const formulasSchema = z.strictObject({ damage: formulaSchema, accuracy: formulaSchema });
export type Formulas = z.infer<typeof formulasSchema>;
export type FormulaKind = keyof Formulas;

export const MOST_PINS = 100;

/** A value that a designer expects of a formula. */
export const pinSchema = z.strictObject({
  formula: formulasSchema.keyof(),
  inputs: z.record(z.enum(VARIABLES), z.int().min(0).max(999)),
  expected: z.int().min(0).max(9999),
});

export type Pin = z.infer<typeof pinSchema>;

export const benchSchema = z.strictObject({
  formulas: formulasSchema,
  pins: z.array(pinSchema).max(MOST_PINS).default([]),
});

export type Bench = z.infer<typeof benchSchema>;

const FORMAT = 'playbench-nyqist-formulas';
const fileSchema = benchSchema.extend({ format: z.literal(FORMAT), version: z.literal(1) });

export function parseBench(text: string, source: string): Bench {
  const { formulas, pins } = parseFormat(fileSchema, FORMAT, 1, text, source);
  return { formulas, pins };
}

export const formatBench = (bench: Bench): string =>
  `${JSON.stringify({ format: FORMAT, version: 1, ...bench }, null, 2)}\n`;

/** A formula as a battle reads it. */
export function readingOf(kind: FormulaKind, text: string): (inputs: Inputs) => number {
  const formula = compileFormula(text);
  return (inputs) => READINGS[kind](formula(inputs));
}
