/** A sheet's heading names one of these, and they give each row its id. */
export const KEY_COLUMNS = ['ID', 'Name'] as const;

/** Letters, digits and signs such as ♥. The rest has a meaning in paths, moves or a shell. */
const OTHER = /[^\p{L}\p{N}\p{M}\p{So}_-]+/gu;

/** An ID as it is written, as far as an id may be. Empty if nothing is left of it. */
export function idOfCode(code: string): string {
  const id = code
    .normalize('NFC')
    .replace(/['’\p{Cf}\p{Variation_Selector}]/gu, '')
    // These tell "Strike+" from "Strike", and "-1" from "1".
    .replaceAll('+', ' plus ')
    .replace(/(^|\s)[-−](?=\d)/g, ' minus ')
    .replace(OTHER, '-')
    .replace(/-+/g, '-')
    .replace(/^[-_]+|[-_]$/g, '');
  // JavaScript would put keys that are whole numbers first, in rising order.
  return /^\d+$/.test(id) ? `n${id}` : id;
}

export const idOfName = (name: string) => idOfCode(name.toLowerCase());

export const isId = (text: string) => text !== '' && !/[\s.:+]|^\d+$/.test(text);
