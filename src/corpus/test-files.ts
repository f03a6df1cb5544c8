/** For tests: files as people bring them. */
import { strToU8, zipSync } from 'fflate';
import type { PairFile } from './formats/table';

export function fileOf(name: string, content: string | Uint8Array): PairFile {
  return { name, bytes: typeof content === 'string' ? strToU8(content) : content };
}

export function zipOf(files: Record<string, string | Uint8Array>): Uint8Array {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [name, fileOf(name, content).bytes])),
  );
}

/** Each sheet is the XML of its rows. Style 1 is a date. */
export function workbookOf(sheets: Record<string, string>, sharedStrings = ''): Uint8Array {
  const each = (write: (name: string, index: number) => string): string =>
    Object.keys(sheets).map(write).join('');
  return zipOf({
    '[Content_Types].xml': '<Types/>',
    'xl/workbook.xml': `<workbook><sheets>${each((name, index) => `<sheet name="${name}" r:id="r${index}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, index) => `<Relationship Id="r${index}" Target="worksheets/${index}.xml"/>`)}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${sharedStrings}</sst>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/${index}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  });
}

export function sheetOf(rows: readonly (readonly string[])[]): string {
  const cell = (text: string): string => `<c t="inlineStr"><is><t><![CDATA[${text}]]></t></is></c>`;
  return rows.map((cells) => `<row>${cells.map(cell).join('')}</row>`).join('');
}
