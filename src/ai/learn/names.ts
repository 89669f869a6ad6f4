/** Gives names their places in a list. It adds new ones up to its limit, and past that answers -1. */
export class Names {
  readonly all: string[];
  private readonly places: Map<string, number>;

  constructor(
    names: readonly string[],
    private readonly limit = 0,
  ) {
    this.all = [...new Set(names)];
    this.places = new Map(this.all.map((name, place) => [name, place]));
  }

  /** One that takes new names until it has so many. */
  static growing(limit: number): Names {
    return new Names([], limit);
  }

  get capacity(): number {
    return Math.max(this.limit, this.all.length);
  }

  placeOf(name: string): number {
    const place = this.places.get(name);
    if (place !== undefined) return place;
    if (this.all.length >= this.limit) return -1;
    this.places.set(name, this.all.length);
    return this.all.push(name) - 1;
  }
}
