const PAGE_BITS = 12;
const PAGE_LENGTH = 1 << PAGE_BITS;
const WITHIN_PAGE = PAGE_LENGTH - 1;

type Page = Uint8Array | Int32Array | Float64Array;

/** Is charged for the memory that tables take. */
export interface Meter {
  bytes: number;
}

/** A list of numbers that grows by pages, so it is never copied. What was never set is 0. */
export class Column {
  /** How many were pushed. */
  length = 0;
  private readonly pages: Page[] = [];

  constructor(
    private readonly Kind: new (length: number) => Page,
    private readonly meter?: Meter,
  ) {}

  get(index: number): number {
    const page = index >>> PAGE_BITS;
    return page < this.pages.length ? this.pages[page][index & WITHIN_PAGE] : 0;
  }

  set(index: number, value: number): void {
    const page = index >>> PAGE_BITS;
    while (page >= this.pages.length) this.addPage();
    this.pages[page][index & WITHIN_PAGE] = value;
  }

  push(value: number): void {
    this.set(this.length++, value);
  }

  /** The first so many, in one array, for loops that read them very often. */
  copyTo<Target extends Page>(target: Target): Target {
    for (let index = 0; index < target.length; index++) target[index] = this.get(index);
    if (this.meter) this.meter.bytes += target.byteLength;
    return target;
  }

  private addPage(): void {
    const page = new this.Kind(PAGE_LENGTH);
    this.pages.push(page);
    if (this.meter) this.meter.bytes += page.byteLength;
  }
}
