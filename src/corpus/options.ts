/** How a user's files become a corpus. The options are stored beside the files, so they have a version. */
import { z } from '../base/zod';
import { InputError } from '../base/input-error';
import { messages } from '../messages';

/** As the WHATWG Encoding Standard names them. */
export const encodings = [
  'utf-8',
  'gbk',
  'gb18030',
  'big5',
  'shift_jis',
  'euc-kr',
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1255',
  'windows-1256',
  'macintosh',
  'utf-16le',
  'utf-16be',
] as const;
export type Encoding = (typeof encodings)[number];

/** The forms that one text file can take. */
export const textFormats = [
  'tabs',
  'commas',
  'semicolons',
  'bars',
  'anki',
  'json',
  'tmx',
  'xliff',
  'wmt',
] as const;
export type TextFormat = (typeof textFormats)[number];

const length = z.number().int().nonnegative();

/**
 * Runs and models depend on a stored corpus's pairs and parts, so each version goes on reading and splitting
 * as it did. Version 2 brought the shipped models' split, and the rules that `isFirstVersion` guards.
 */
export const OPTIONS_VERSION = 2;

export const optionsSchema = z.object({
  version: z.literal([1, OPTIONS_VERSION]),
  /** The files to read, where an archive holds several. */
  entries: z.array(z.string()).optional(),
  sheet: z.string().optional(),
  encoding: z.enum(encodings).optional(),
  format: z.enum(textFormats).optional(),
  /** Whether the first row names the columns. */
  header: z.boolean().optional(),
  /** Each is a 1-based number, a column's name or a language code. */
  columns: z.tuple([z.string(), z.string()]).optional(),
  /** Whether Traditional Chinese becomes Simplified. */
  simplify: z.boolean().optional(),
  /** Both sentences of a pair must have a `sentenceLength` within these bounds. */
  lengths: z.tuple([length, length]).optional(),
  credit: z.string().optional(),
  /** The checksums of the download that this came from, so that it is not fetched twice. */
  origin: z.string().optional(),
});
export type CorpusOptions = z.infer<typeof optionsSchema>;

/** What is left out is judged from the files, apart from the encoding, which is UTF-8. */
export type ReadOptions = Partial<
  Pick<CorpusOptions, 'version' | 'entries' | 'sheet' | 'encoding' | 'format' | 'header' | 'columns'>
>;

export const isFirstVersion = ({ version }: ReadOptions): boolean => version === 1;

const storedSchema = z.object({ swapped: z.boolean(), options: optionsSchema.default({ version: 1 }) });
const newerSchema = z.object({ options: z.object({ version: z.number().gt(OPTIONS_VERSION) }) });

/** Checks the settings of a corpus as they come out of storage. */
export function checkedOptions(stored: { name: string }): z.infer<typeof storedSchema> {
  const { data } = storedSchema.safeParse(stored);
  if (data) return data;
  const text = messages.corpus;
  throw new InputError(
    (newerSchema.safeParse(stored).success ? text.newerOptions : text.damagedOptions)(stored.name),
  );
}
