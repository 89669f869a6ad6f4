// Apart from the readers, so that a page can tell a sheet without loading their libraries.

/** The extensions of the files that readers of sheets take. */
export const SHEET_EXTENSIONS = ['.csv', '.tsv', '.txt', '.xlsx', '.xlsm'];

export const isWorkbook = (name: string) => /\.(xls[xmb]?|ods|numbers)$/i.test(name);
export const isSheet = (name: string) => /\.[ct]sv$/i.test(name) || isWorkbook(name);

/** How the name of a workbook's tab ends, as in `book.xlsx#Cards`. */
export const WORKBOOK_TAB = /\.xls[xm]#(.*)$/is;

/** What rules can import as rows. Other queries, such as `?raw`, are a bundler's own. */
export const SHEET_IMPORT = /\.(?:[ct]sv|xls[xm])(?:\?tab=.*)?$/i;

/** What a CSV file must start with for Excel to read it as UTF-8. */
export const EXCEL_MARK = '\uFEFF';
