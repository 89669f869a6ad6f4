// The package has no typings. These are the functions that the lab uses.
declare module 'jstat' {
  const jStat: {
    readonly normal: { inv(probability: number, mean: number, deviation: number): number };
    readonly studentt: { inv(probability: number, freedom: number): number };
    readonly beta: { inv(probability: number, alpha: number, beta: number): number };
    corrcoeff(values: readonly number[], others: readonly number[]): number;
  };
  export default jStat;
}
