import { sameData } from '../../engine/json.ts';
import { parseData, parseJson } from '../../engine/parse.ts';
import { t } from '../language/words.ts';
import { WorkingCopy } from '../storage/working-copy.ts';
import { historyFrom, recorded, travelled, type History, type Way } from './history.ts';
import { contentSchema, ownName, type Content, type Kept, type Fittings } from './workshop.ts';

const textOf = ({ draft, name, deleted }: Content<unknown>) =>
  JSON.stringify({ draft, name, deleted });

/** One draft in an editor. One that began as `start` is stored at its first change. */
export class OpenDraft<T> {
  readonly copy: WorkingCopy<Kept<T>>;
  /** The change that the next one may join, and the history that it left. */
  private last: { readonly gesture: unknown; readonly present: string } | undefined;

  constructor(
    private readonly workshop: Fittings<T>,
    readonly key: string,
    private readonly start: Content<T>,
    /** What opens it again while it is not stored, such as an example's id. */
    private readonly source?: string,
  ) {
    this.copy = new WorkingCopy(workshop.records, key);
  }

  get kept(): Kept<T> {
    return this.copy.state.get().value ?? { ...this.start, savedAt: 0 };
  }

  get isStored(): boolean {
    return this.copy.state.get().value !== undefined;
  }

  /** What an address calls it. A shared draft has no place until it is stored. */
  get place(): string | undefined {
    return this.isStored ? this.key : this.source;
  }

  /** Throws an `InputError`, and saves nothing, if the value doesn't fit the schema. */
  change(value: T, gesture?: unknown): Promise<void> {
    const { schema, noun } = this.workshop.definition;
    const draft = parseData(schema, value, t('{noun} not saved', { noun: t(noun) }));
    const { kept } = this;
    const isRenamed = ownName(draft) !== ownName(kept.draft);
    return this.step({ draft, name: isRenamed ? undefined : kept.name }, gesture);
  }

  rename(name: string): Promise<void> {
    return this.step({ ...this.kept, name });
  }

  /** A deleted draft stays stored, so that it can be brought back at any time. */
  setDeleted(deleted: boolean): Promise<void> {
    return this.step({ ...this.kept, deleted: deleted || undefined });
  }

  store(): Promise<void> {
    return this.isStored ? Promise.resolve() : this.write(this.history);
  }

  can(way: Way): boolean {
    return (this.kept.history?.[way].length ?? 0) > 0;
  }

  travel(way: Way): Promise<void> {
    this.last = undefined;
    return this.can(way) ? this.write(travelled(this.history, way)) : Promise.resolve();
  }

  private get history(): History {
    const { history, draft, name, deleted } = this.kept;
    const present = textOf(this.kept);
    if (!history) return historyFrom(present);
    // A merge may have renamed it since. Texts can't tell: the schema may have gained defaults.
    const isSame = sameData({ draft, name, deleted }, this.contentOf(history));
    return isSame ? history : recorded(history, present);
  }

  private contentOf({ present }: History): Content<T> {
    const { schema, noun } = this.workshop.definition;
    return parseData(contentSchema(schema), parseJson(present, noun), noun);
  }

  private step(content: Content<T>, gesture?: unknown): Promise<void> {
    const present = textOf(content);
    if (present === textOf(this.kept)) return Promise.resolve();
    const { history, last } = this;
    const joins =
      gesture !== undefined && last?.gesture === gesture && last.present === history.present;
    this.last = { gesture, present };
    return this.write(recorded(joins ? travelled(history, 'undo') : history, present));
  }

  private write(history: History): Promise<void> {
    return this.copy.change({ ...this.contentOf(history), savedAt: Date.now(), history });
  }
}
