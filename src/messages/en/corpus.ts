import { count, plural } from './format';

const LISTED = 12;

function list(items: readonly string[]): string {
  return items.slice(0, LISTED).join(', ') + (items.length > LISTED ? ', …' : '');
}

const column = (index: number, name: string): string =>
  name ? `${index + 1} (${name.slice(0, 60)})` : `${index + 1}`;

function describeColumns(names: readonly string[]): string {
  if (!names.some(Boolean)) return `It has ${names.length} columns, with no names.`;
  return `Its columns are ${list(names.map((name, index) => column(index, name)))}.`;
}

export const corpus = {
  wrongFileCount: (files: number): string =>
    `Choose one file of pairs, or two files that match line by line. You chose ${files}.`,
  tooLarge: (megabytes: number): string =>
    `That is more than ${megabytes} MB after unpacking, which is the limit. Use a part of it.`,
  tooManyRows: (name: string, limit: number): string =>
    `${name} has more than ${count(limit)} lines or pairs, which is the limit. Use a part of it.`,
  emptyFile: (name: string): string => `${name} is empty.`,
  foreignFile: (name: string): string =>
    `${name} is not a kind of file that can be read. Save it as text, CSV, xlsx, JSON Lines, TMX or XLIFF, which may be in a zip or gzip.`,
  damagedArchive: (name: string): string => `${name} is damaged or cut short, and cannot be unpacked.`,
  lockedArchive: (name: string): string =>
    `${name} has a password or an unusual compression. Unpack it yourself first.`,
  nestedArchive: (name: string): string =>
    `${name} is packed in too many archives. Unpack it yourself first.`,
  emptyArchive: (name: string): string => `${name} holds no file of sentences.`,
  unclearEntries: (name: string, entries: string[]): string =>
    `It is not clear which one or two files of ${name} to read. It holds ${list(entries)}.`,
  noSuchSheet: (name: string, sheet: string, sheets: string[]): string =>
    `${name} has no sheet “${sheet}”. It has ${list(sheets)}.`,
  badXml: (name: string, line: number, fault: string): string =>
    `${name} is not well-formed XML at line ${line}: ${fault}`,
  notTmx: (name: string): string =>
    `${name} is XML, but not a TMX translation memory, XLIFF or a WMT test set.`,
  notXliff: (name: string): string => `${name} is XML, but not XLIFF.`,
  declaresEncoding: (label: string): string => `The file says that its encoding is ${label}.`,
  unclosedSegment: (name: string, id: string): string =>
    `Segment “${id}” of ${name} has no </seg>. The file may be cut short.`,
  oneSide: (name: string): string =>
    `${name} holds only one side of a test set. Add the file with the other side.`,
  bothSides: (name: string): string =>
    `${name} is a translation memory with several languages. Give a file of one language, with a sentence on each line.`,
  noSuchText: {
    source: (name: string): string => `${name} is a test set with no source sentences.`,
    reference: (name: string): string => `${name} is a test set with no reference.`,
    output: (name: string): string =>
      `${name} is a test set with no system’s output. Give it as the reference.`,
  },
  severalOutputs: (name: string, outputs: number): string =>
    `${name} holds the output of ${outputs} systems. Give each system a file of its own.`,
  missingId: (id: string, has: string, lacks: string): string =>
    `Sentence “${id}” is in ${has} but not in ${lacks}. Files that number their sentences must have the same numbers.`,
  noTranslations: (name: string, names: string[]): string =>
    `${name} seems to have no translations: all but one of its columns hold numbers, language codes or other labels. ${describeColumns(names)}`,
  noSeparator: (name: string): string =>
    `${name} seems to have one sentence a line: no tab, comma, semicolon or ||| regularly parts it from a translation. Add the file that matches it line by line.`,
  unclearColumns: (name: string, names: string[]): string =>
    `It is not clear which two columns of ${name} to use. ${describeColumns(names)}`,
  noSuchColumn: (name: string, wanted: string, names: string[]): string =>
    `${name} has no column “${wanted}”. ${describeColumns(names)}`,
  severalColumns: (name: string, wanted: string, names: string[]): string =>
    `More than one column of ${name} could be “${wanted}”. ${describeColumns(names)}`,
  sameColumn: 'The source and the target are the same column.',
  twoTables: (first: string, second: string): string =>
    `${first} and ${second} are not the two sides of one text: each is a table of its own. Choose one of them.`,
  unequalLines: (first: string, firstLines: number, second: string, secondLines: number): string =>
    `The files must match line by line, but their line counts are ${count(firstLines)} in ${first} and ${count(secondLines)} in ${second}.`,
  noPairs: (name: string): string => `No line of ${name} has both a sentence and a translation.`,

  /** Each follows a message that leaves a choice to the user. */
  advice: {
    preview: {
      entries: 'Tick them above.',
      sheet: 'Choose a sheet above.',
      encoding: 'Or choose its encoding above: Excel in China saves GBK.',
      declared: (encoding: string): string => `Or choose the encoding ${encoding} above.`,
      format: 'Or choose its format above.',
      columns: 'Choose the source and the target above.',
    },
    elsewhere: {
      entries: 'Open it on the Data page to choose.',
      sheet: 'Open it on the Data page to choose.',
      encoding: 'Or open it on the Data page and choose its encoding: Excel in China saves GBK.',
      declared: (encoding: string): string =>
        `Or open it on the Data page and choose the encoding ${encoding}.`,
      format: 'Or open it on the Data page and choose its format.',
      columns: 'Open it on the Data page to choose two.',
    },
    command: {
      entries: 'Name them with --entries A,B.',
      sheet: 'Name one with --sheet.',
      encoding: 'Or name its encoding, such as --encoding gbk.',
      declared: (encoding: string): string => `Or add --encoding ${encoding}.`,
      format: 'Or name its format with --format.',
      columns: 'Choose two with --columns A,B.',
    },
  },

  skipped: {
    header: 'column headings',
    aboveHeader: 'above the column headings',
    noSeparator: { tabs: 'no tab', commas: 'no comma', semicolons: 'no semicolon', bars: 'no |||' },
    extraColumns: {
      tabs: 'too many tabs',
      commas: 'too many commas outside quotes',
      semicolons: 'too many semicolons outside quotes',
      bars: 'more than one |||',
    },
    emptySide: 'one side is empty',
    noIds: 'sentence numbers are missing',
    notJson: 'not a valid JSON record',
    tooLong: (limit: number): string => `a sentence of over ${count(limit)} characters`,
  },
  skippedLine: (line: number, reason: string): string => `Line ${line}: ${reason}`,
  formats: {
    tabs: 'Tab-separated',
    commas: 'CSV with commas',
    semicolons: 'CSV with semicolons',
    bars: 'Lines with |||',
    json: 'JSON Lines',
    anki: 'Anki notes',
    tmx: 'TMX',
    xliff: 'XLIFF',
    wmt: 'WMT test set',
    parallel: 'Two parallel files',
    xlsx: 'Excel workbook',
  },

  tooFewPairs: (found: number, needed: number): string =>
    `Training needs at least ${needed} different sentence pairs, and this has ${found}.`,
  cannotSplit:
    'These pairs repeat the same few sentences, so none can be set aside to test the model fairly.',
  filterTooStrict: (least: number, most: number): string =>
    `Too few pairs have lengths from ${least} to ${most}: train, dev and test each need one.`,
  newerOptions: (name: string): string =>
    `${name} was saved by a newer release of Attention Lab. Reload the page to update.`,
  damagedOptions: (name: string): string => `The settings of ${name} are damaged. Open its files again.`,

  tatoeba: {
    names: {
      chinese: 'Tatoeba Chinese → English',
      french: 'Tatoeba French → English',
      german: 'Tatoeba German → English',
    },
    credit: 'Sentences by the contributors of Tatoeba (tatoeba.org), via manythings.org/anki, CC BY 2.0 FR.',
  },
  download: {
    menu: 'Get a real corpus',
    size: (bytes: number, pairs?: number): string =>
      `${pairs ? `${plural(pairs, 'pair')}, ` : ''}${bytes < 1e5 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`}`,
    kept: 'Already in this browser',
    progress: (name: string): string => `Downloading ${name}`,
    altered: (name: string): string =>
      `${name} is not the expected file: its SHA-256 checksum differs, so it was not kept.`,
    manual: 'You can save it yourself and open it on the Data page:',
    current: 'current Tatoeba exports',
    dismiss: 'Dismiss',
  },

  command: {
    description: 'print the pairs of a corpus as two tab-separated columns',
    files: 'a file of pairs in any format, or two files that match line by line',
    columns: 'the source and the target: 1-based numbers, field names or language codes',
    encoding: 'of files with no byte order mark, such as gbk (default: utf-8)',
    format: 'of a text file (default: judged from its first lines)',
    header: 'the first row names the columns',
    noHeader: 'the first row is a pair',
    sheet: 'of a workbook (default: the first with a table)',
    entries: 'the one or two files to read in a zip',
    simplify: 'convert Traditional Chinese to Simplified',
    twoColumns: 'Give two columns with a comma between them, such as 2,1 or zh,en.',
    unknownEncoding: (known: readonly string[]): string => `Use one of ${known.join(', ')}.`,
    report: (
      name: string,
      format: string,
      sheet: string | undefined,
      pairs: number,
      columns: { index: number; name: string }[],
    ): string =>
      `Read ${plural(pairs, 'pair')} from ${name} (${format}${sheet ? `, sheet “${sheet}”` : ''}), columns ${columns.map(({ index, name }) => column(index, name)).join(' and ')}.`,
    skipped: (lines: number): string => `Skipped ${plural(lines, 'line')}${lines ? ':' : '.'}`,
    skippedInAlign: (line: number, reason: string): string => `Line ${line} was skipped: ${reason}.`,
    corpora: 'offer the corpora in this folder on the Data and Train pages',
    badBundleOptions: (path: string, fault: string): string =>
      `${path} does not hold valid options: ${fault}`,
    crowdedBundle: (names: string[]): string =>
      `${list(names)} differ only in their endings, and a corpus has at most two files. Rename or remove some.`,
  },
};
