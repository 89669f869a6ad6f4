const THRESHOLD = 0.51;

/** The one reading of a signal as on or off. */
export const isOn = (signal: number): boolean => signal > THRESHOLD;

export const signalOf = (on: boolean): number => (on ? 1 : 0);

/** Anything, even NaN, as a number from 0 to 1. */
export const toSignal = (value: number): number => (value > 0 ? Math.min(value, 1) : 0);
