import { insertSorted, removeAt } from '../lists.ts';
import { isAmong, NOBODY, type Stage } from '../stage.ts';
import { capital, listText } from '../words.ts';
import { unseenRead } from './sight.ts';
import type { Dice, Face } from './types.ts';

export interface CupSettings {
  readonly key: string;
  readonly label: string;
  /** Its place among the state's dice, and that of the number which says whether it was revealed. */
  readonly number: number;
  readonly flag: number;
  readonly count: number;
  readonly sides: readonly Face[];
  readonly viewers: number;
}

export class Cup implements Dice<Face> {
  /** For each side: the first that has its face. */
  readonly firsts: readonly number[];

  constructor(
    private readonly stage: Stage,
    readonly settings: CupSettings,
  ) {
    this.firsts = settings.sides.map((face) => settings.sides.indexOf(face));
  }

  /** Who sees them now. */
  get viewers(): number {
    const { stage, settings } = this;
    return stage.state.numbers[settings.flag] ? stage.everyone : settings.viewers;
  }

  get values(): Face[] {
    const { stage, settings, viewers } = this;
    if (stage.reader !== NOBODY && viewers !== stage.everyone) {
      stage.secretsRead?.add(this);
      if (!isAmong(viewers, stage.reader)) throw unseenRead(stage.reader, settings.label);
    }
    return stage.state.dice[settings.number].map((side) => settings.sides[side]);
  }

  get size(): number {
    return this.stage.state.dice[this.settings.number].length;
  }

  get total(): number {
    return this.values.reduce(
      (sum: number, face) => sum + (typeof face === 'number' ? face : 0),
      0,
    );
  }

  count(face: Face): number {
    return this.values.filter((one) => one === face).length;
  }

  roll(count = this.settings.count): void {
    this.remove();
    this.stage.state.numbers[this.settings.flag] = 0;
    this.cast(count);
  }

  reroll(faces: readonly Face[]): void {
    this.remove(faces);
    if (faces.length > 0) this.cast(faces.length);
  }

  remove(faces?: readonly Face[]): void {
    const { sides, number, label } = this.settings;
    const { dice } = this.stage.change();
    if (!faces) dice[number] = [];
    for (const face of faces ?? []) {
      const place = dice[number].indexOf(sides.indexOf(face));
      if (place < 0) throw new Error(`There is no ${face} among ${label}`);
      removeAt(dice[number], place);
    }
  }

  add(faces: readonly Face[]): void {
    const { sides, number, label } = this.settings;
    for (const face of faces) {
      if (!sides.includes(face)) throw new Error(`${face} is no side of ${label}`);
      insertSorted(this.stage.change().dice[number], sides.indexOf(face));
    }
  }

  reveal(): void {
    this.stage.change().numbers[this.settings.flag] = 1;
    if (this.stage.emit) this.tell([]);
  }

  private cast(count: number): void {
    const { stage, firsts } = this;
    const rng = stage.chance();
    const dice = stage.state.dice[this.settings.number];
    const thrown: Face[] | undefined = stage.emit && [];
    for (let die = 0; die < count; die++) {
      const side = firsts[rng.int(firsts.length)];
      insertSorted(dice, side);
      thrown?.push(this.settings.sides[side]);
    }
    if (thrown) this.tell(thrown);
  }

  private tell(thrown: readonly Face[]): void {
    const { stage, values, viewers } = this;
    const roll = { type: 'roll', dice: this.settings.key } as const;
    const unseen = { values: values.map(() => null), thrown: thrown.map(() => null) };
    stage.tell(viewers, { ...roll, values, thrown }, true, { ...roll, ...unseen });
    if (values.length === 0) return;
    stage.log(`${capital(this.settings.label)}: ${listText(values.map(String))}.`, viewers);
  }
}
