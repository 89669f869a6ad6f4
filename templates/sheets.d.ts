// Tells TypeScript what an imported sheet is: its rows, each keyed by the headings.

declare module '*.csv' {
  const rows: readonly Readonly<Record<string, string | number | undefined>>[];
  export default rows;
}

declare module '*.tsv' {
  export { default } from '*.csv';
}

declare module '*.xlsx' {
  export { default } from '*.csv';
}

// One tab of a workbook: './book.xlsx?tab=Cards&sheet'.
declare module '*&sheet' {
  export { default } from '*.csv';
}
