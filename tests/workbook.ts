import { strToU8, zipSync } from 'fflate';

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A number, text, or `{ xml }` for the attributes and content of a cell as they are. */
function cellXml(value, address) {
  if (value.xml) return `<c r="${value.at ?? address}"${value.xml}</c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** The barest .xlsx, with no styles or shared strings, from rows by the name of their tab. */
export function workbook(tabs) {
  const names = Object.keys(tabs);
  const each = (write) => names.map(write).join('');
  const rowXml = (cells, row) =>
    `<row>${cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (row + 1))).join('')}</row>`;
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="${RELATION}/worksheet" Target="worksheets/${at}.xml"/>`)}</Relationships>`,
  };
  for (const [at, name] of names.entries()) {
    files[`xl/worksheets/${at}.xml`] =
      `<worksheet><sheetData>${tabs[name].map(rowXml).join('')}</sheetData></worksheet>`;
  }
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
  );
}
