/** English is its own key, so only its forms for a `count` of one need a dictionary. */
export const SINGULARS: Readonly<Record<string, string>> = {
  '{count} moves_one': '{count} move',
  '{count} pages_one': '{count} page',
  '{count} hints_one': '{count} hint',
  '{count} rewinds_one': '{count} rewind',
  '{number} games_one': '{number} game',
  'All {count} moves were replayed under the new rules._one':
    'The one move was replayed under the new rules.',
  '{count} players_one': '{count} player',
  '{names} win_one': '{names} wins',
  '{count} seconds a move_one': '{count} second a move',
  '{count} minutes a move_one': '{count} minute a move',
  'Imported {count} records._one': 'Imported {count} record.',
  'Check found {count} problems in the rules_one': 'Check found a problem in the rules',
};
