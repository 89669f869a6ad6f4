/** A built-in game on paper: what an author would put in look.ts and rules.md. */
export interface Printed {
  readonly look: unknown;
  manual(options: unknown): string;
}

const PRINTED: Readonly<Record<string, () => Promise<Printed>>> = {
  xando: () => import('../games/xando/print/index.ts'),
  tokou: () => import('../games/tokou/print/index.ts'),
};

export const isPrinted = (id: string) => Object.hasOwn(PRINTED, id);

export async function loadPrinted(id: string): Promise<Printed | undefined> {
  return isPrinted(id) ? PRINTED[id]() : undefined;
}
