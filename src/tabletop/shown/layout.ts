/** How an author rearranges the table. Parts go by their declared names. */
export interface Layout {
  /** The shared parts, in rows from the far side to the near. Those left out are added at the end. */
  readonly rows?: readonly (readonly string[])[];
  /** Zones to show as one pile, or spread out, against the table's own guess. */
  readonly piles?: readonly string[];
  readonly spread?: readonly string[];
  /** Parts that players need not see. */
  readonly hidden?: readonly string[];
  /** What to call a part or an action, in place of its name. */
  readonly labels?: Readonly<Record<string, string>>;
}
