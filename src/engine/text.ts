// Its tables are large, so it is apart from the parsers that the front page needs.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** Turns a file's bytes into text, whichever of UTF-8, UTF-16 and Windows-1252 saved it. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}
