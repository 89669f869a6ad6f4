import { useEffect, useMemo, useState } from 'react';
import { reportSaveFailure } from '../notices.tsx';
import { places, readShelf, usualPlace, type Shelf } from './shelf.ts';
import { fittingsOf, nameOf, type Fittings, type Workshop } from './workshop.ts';

/** Without storage the shelf is empty, and the person is told. */
export function shelfOf<T>(workshop: Fittings<T>): Promise<Shelf<T>> {
  return readShelf(workshop).catch((error) => {
    reportSaveFailure(error);
    return { drafts: [], problems: [] };
  });
}

export function useShelf<T>(workshop: Fittings<T>): Shelf<T> | undefined {
  const [shelf, setShelf] = useState<Shelf<T>>();
  useEffect(() => {
    const read = () => void shelfOf(workshop).then(setShelf);
    const stops = [workshop.records.watch(read), places.watch(read)];
    read();
    return () => stops.forEach((stop) => stop());
  }, [workshop]);
  return shelf;
}

/**
 * A workshop's drafts for other pages, the latest first, and `undefined` until they are read.
 * `isOpen` marks the one that its editor would open.
 */
export function useDrafts<T>(defined: Workshop<T>) {
  const workshop = fittingsOf(defined);
  const shelf = useShelf(workshop);
  return useMemo(() => {
    const open = shelf && usualPlace(workshop, shelf);
    return shelf?.drafts
      .filter(({ value }) => !value.deleted)
      .map(({ key, value }) => ({
        key,
        name: nameOf(value, workshop.definition.noun),
        value: value.draft,
        isOpen: key === open,
      }));
  }, [workshop, shelf]);
}
