/** Corpora that can be had in one click: three from Tatoeba, and those that a lecturer bundles with the site. */
import { z } from '../base/zod';
import { english } from '../messages';
import { OPTIONS_VERSION, optionsSchema } from './options';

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

/** Each address names a commit, so its content cannot change. All three put English first. */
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
      options: { version: OPTIONS_VERSION, simplify: true, credit },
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
      options: { version: OPTIONS_VERSION, credit },
      pairs: 167_130,
    },
    {
      name: names.german,
      files: [
        {
          name: 'deu-eng.zip',
          address:
            'https://raw.githubusercontent.com/jhamburg/dats6450_nlp/fc38d83c4353d753fb9b34d98e945cbc5fab2811/deu-eng.zip',
          size: 3_995_651,
          sha256: '71750f704aeb6b0a01fe57341c3051b9efd98f63b61ee266b2c2283d1b80cb71',
        },
      ],
      swapped: true,
      options: { version: OPTIONS_VERSION, credit },
      pairs: 169_197,
    },
  ];
}

export function originOf({ files }: Offer): string {
  return files.map(({ sha256 }) => sha256).join(' ');
}
