import { crc32 } from 'node:zlib';

/** A sheet's cells, row by row. */
export type Rows = (string | number)[][];

/** Little-endian numbers, each given with its width in bytes. */
function pack(...fields: [value: number, width: number][]): Buffer {
  return Buffer.concat(
    fields.map(([value, width]) => {
      const bytes = Buffer.alloc(width);
      bytes.writeUIntLE(value, 0, width);
      return bytes;
    }),
  );
}

/** A zip archive with no compression. */
function zip(files: Record<string, string>): Buffer {
  const entries: Buffer[] = [];
  const index: Buffer[] = [];
  let offset = 0;
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const sizes = pack([crc32(data), 4], [data.length, 4], [data.length, 4], [name.length, 2], [0, 2]);
    const header = Buffer.concat([pack([20, 2]), Buffer.alloc(8), sizes]);
    const entry = Buffer.concat([pack([0x04034b50, 4]), header, name, data]);
    index.push(Buffer.concat([pack([0x02014b50, 4], [20, 2]), header, Buffer.alloc(10), pack([offset, 4]), name]));
    entries.push(entry);
    offset += entry.length;
  }
  const directory = Buffer.concat(index);
  const counts = pack([index.length, 2], [index.length, 2], [directory.length, 4], [offset, 4], [0, 2]);
  return Buffer.concat([...entries, directory, pack([0x06054b50, 4], [0, 4]), counts]);
}

const schemas = 'http://schemas.openxmlformats.org';
const relations = `${schemas}/officeDocument/2006/relationships`;

const relation = (type: string, target: string) =>
  `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="rId1" Type="${relations}/${type}" Target="${target}"/></Relationships>`;

function cell(value: string | number, place: string): string {
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t>${value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is></c>`;
}

/** An xlsx file of one sheet, with up to 26 columns. */
export function workbook(rows: Rows): Buffer {
  const data = rows.map((row, above) => {
    const cells = row.map((value, column) => cell(value, `${String.fromCharCode(65 + column)}${above + 1}`));
    return `<row r="${above + 1}">${cells.join('')}</row>`;
  });
  const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
  return zip({
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>`,
    '_rels/.rels': relation('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${relations}"><sheets><sheet name="Hoja 1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relation('worksheet', 'worksheets/sheet1.xml'),
    'xl/worksheets/sheet1.xml': `<worksheet ${main}><sheetData>${data.join('')}</sheetData></worksheet>`,
  });
}
