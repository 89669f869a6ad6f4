// The inks of a woodblock print.
export const INK = '#171a2e';
export const PAPER = '#fbf0d9';
export const VERMILION = '#dc4029';
export const GOLD = '#f5b83d';
export const INDIGO = '#1f3c68';
export const JADE = '#2fa58d';
