import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '../engine/online/requests.ts';

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Only digests are stored or passed between processes, so neither gives a seat away. */
export function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export function newMatchId(): string {
  const letter = () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)];
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}
