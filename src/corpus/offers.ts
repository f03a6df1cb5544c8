/** Corpora that can be had in one click: two from Tatoeba, and those that a lecturer bundles with the site. */
import { z } from '../base/zod';
import { english } from '../messages';
import { optionsSchema } from './options';

export const BUNDLE_FOLDER = 'corpora/';
export const BUNDLE_INDEX = `${BUNDLE_FOLDER}index.json`;
export const TATOEBA_EXPORTS = 'https://www.manythings.org/anki/';

const offerSchema = z.object({
  name: z.string(),
  /** An address may be relative to the site. */
  files: z.array(z.object({ name: z.string(), address: z.string(), size: z.number(), sha256: z.string() })),
  swapped: z.boolean().optional(),
  options: optionsSchema,
  /** Known only for files that have been read before, which need no trial reading. */
  pairs: z.number().optional(),
});
export type Offer = z.infer<typeof offerSchema>;

export const bundleSchema = z.object({ version: z.literal(1), corpora: z.array(offerSchema) });

/** Each address names a commit, so its content cannot change. Both files put English first. */
export function tatoebaOffers(): Offer[] {
  const { names, credit } = english.corpus.tatoeba;
  return [
    {
      name: names.chinese,
      files: [
        {
          name: 'cmn.txt',
          address:
            'https://raw.githubusercontent.com/13luoyu/Transformer-machine-translation/aa43963320ccfacebd1d3542deae559bbca58d03/cmn.txt',
          size: 4_151_383,
          sha256: 'aa264a2447b26ab7c9d413f8321f9e2a779fd134b5118306b6e26a3499b3926e',
        },
      ],
      swapped: true,
      options: { version: 1, simplify: true, credit },
      pairs: 29_155,
    },
    {
      name: names.french,
      files: [
        {
          name: 'fra-eng.zip',
          address:
            'https://raw.githubusercontent.com/modelexlab/data/adddaf33ac35572bcfeb421efec29435e7ea9332/fra-eng.zip',
          size: 3_424_571,
          sha256: '161c93f18da3a7e6df611ed961426613260de8af06ccf8c79c977afe5135ac44',
        },
      ],
      swapped: true,
      options: { version: 1, credit },
      pairs: 167_130,
    },
  ];
}

export function originOf({ files }: Offer): string {
  return files.map(({ sha256 }) => sha256).join(' ');
}
