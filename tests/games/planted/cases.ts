// Each planted flaw, as the setting that puts it into a game which is sound without it.
export const PLANTED = [
  { flaw: 'A seat advantage', kind: 'unfair-seat', game: 'race', options: { headStart: 3 } },
  { flaw: 'A runaway leader', kind: 'runaway', game: 'race', options: { momentum: 2 } },
  { flaw: 'A dominant strategy', kind: 'dominant', game: 'harvest', options: { mineYield: 4 } },
  { flaw: 'Pure luck', kind: 'luck', game: 'harvest', options: { weather: 0 } },
  { flaw: 'A cycle of three', kind: 'cycle', game: 'armies', options: { counter: 1 } },
];

export const SOUND = ['race', 'harvest', 'armies'];

/** What a review claims is wrong. A cycle is only a note, but is no less a claim. */
export const claimsOf = ({ details }: { details: { kind: string; level: string }[] }) =>
  details.filter(({ kind, level }) => level === 'flaw' || kind === 'cycle').map(({ kind }) => kind);
