/** Reads the small files of a Hugging Face checkpoint: what network it is, its tokenisers and its languages. */
import { toBase64 } from '@exodus/bytes/base64.js';
import { range } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { z } from '../../base/zod';
import { sides } from '../../corpus/corpus';
import { messages } from '../../messages';
import { LANGUAGE_TOKEN } from '../../text/published-tokenizer';
import { readSentencePiece } from '../../text/sentence-piece';
import type { Unigram } from '../../text/tokenizer-data';
import { countParameters } from '../parameters';
import { publishedSchema } from '../settings';
import { families, type Family } from './families';
import { languageOf, publishedShape, type Card, type PublishedDescription } from './model';

export { WEIGHT_FILES } from './weights';

/** A checkpoint's files, wherever they are. `file` gives undefined for one that is not there. */
export interface Folder {
  name: string;
  file(name: string): Promise<Blob | undefined>;
}

export interface Checkpoint {
  folder: Folder;
  family: Family;
  description: PublishedDescription;
  /** For each side: the checkpoint's id of each of our tokens. */
  ids: Record<'source' | 'target', number[]>;
  parameters: number;
  /** About how large its 8-bit file is, and how much memory it takes to convert and to open. */
  fileBytes: number;
  memoryBytes: number;
}

const RESERVED = ['<pad>', '</s>', '<unk>'];
const TOKENIZER_BYTES = 3e6;

async function read<Value>(
  folder: Folder,
  name: string,
  parse: (file: Blob) => Promise<Value>,
): Promise<Value> {
  const file = await folder.file(name);
  if (!file) throw new InputError(messages.checkpoint.missing(folder.name, name));
  return parse(file).catch((error) => {
    throw error instanceof InputError
      ? error
      : new InputError(messages.checkpoint.damaged(folder.name, name));
  });
}

const readJson = <Value>(folder: Folder, name: string, schema: z.ZodType<Value>): Promise<Value> =>
  read(folder, name, async (file) => schema.parse(JSON.parse(await file.text())));

/** What a family's tokeniser files say. A vocabulary has each piece at its id in the checkpoint. */
interface Tokenizers extends Pick<Card, 'source' | 'targets'> {
  vocabularies: (string | undefined)[][];
  unigrams: Unigram[];
}

function readUnigram(folder: Folder, name: string): Promise<Unigram> {
  return read(folder, name, async (file) => {
    const { usable, charsmap, ...model } = readSentencePiece(new Uint8Array(await file.arrayBuffer()));
    if (model.pieces.length === 0) throw new RangeError('No pieces');
    if (!usable) throw new InputError(messages.checkpoint.otherTokenizer(folder.name, name));
    return { ...model, charsmap: toBase64(charsmap), reserved: RESERVED, library: 'sentencepiece' };
  });
}

async function readVocabulary(folder: Folder, name: string): Promise<string[]> {
  const pieces: string[] = [];
  for (const [piece, id] of Object.entries(
    await readJson(folder, name, z.record(z.string(), z.int().min(0))),
  ))
    pieces[id] = piece;
  return pieces;
}

const marianSettings = z.object({
  source_lang: z.string().nullish(),
  target_lang: z.string().nullish(),
  separate_vocabs: z.boolean().nullish(),
});

async function marianTokenizers(folder: Folder): Promise<Tokenizers> {
  const settings = await readJson(folder, 'tokenizer_config.json', marianSettings);
  const names = ['vocab.json', ...(settings.separate_vocabs ? ['target_vocab.json'] : [])];
  const [vocabularies, unigrams] = await Promise.all([
    Promise.all(names.map((name) => readVocabulary(folder, name))),
    Promise.all(['source.spm', 'target.spm'].map((name) => readUnigram(folder, name))),
  ]);
  const [, namedSource, namedTarget] = /opus-mt-(?:tc-\w+-)?(\w+)-(\w+)$/.exec(folder.name) ?? [];
  const target = settings.target_lang ?? namedTarget;
  const several = vocabularies[0]
    .filter((piece) => LANGUAGE_TOKEN.test(piece))
    .map((piece) => ({ code: piece.slice(2, -2), prefix: `${piece} ` }));
  // Of the many kinds of Chinese, Mandarin in Simplified characters comes first.
  const merit = ({ code }: { code: string }): number =>
    Number(languageOf(code) === languageOf(target)) * (code === 'cmn_Hans' ? 2 : 1);
  const only = target ? [{ code: languageOf(target) ?? target, prefix: '' }] : [];
  return {
    ...{ vocabularies, unigrams, source: languageOf(settings.source_lang ?? namedSource) },
    targets: several.length > 0 ? several.toSorted((a, b) => merit(b) - merit(a)) : only,
  };
}

const normalizer = z.object({ precompiled_charsmap: z.string().nullish() });
const t5Tokenizer = z.object({
  added_tokens: z.array(z.object({ id: z.int().min(0), content: z.string().min(1) })),
  normalizer: normalizer.extend({ normalizers: z.array(normalizer).optional() }).nullable(),
  model: z.object({ vocab: z.unknown(), byte_fallback: z.boolean().optional() }),
});
const t5Tasks = z.object({
  task_specific_params: z.record(z.string(), z.object({ prefix: z.string().optional() })).nullish(),
});

async function t5Tokenizers(folder: Folder, config: unknown): Promise<Tokenizers> {
  const { added_tokens: added, normalizer, model } = await readJson(folder, 'tokenizer.json', t5Tokenizer);
  const scored = z.array(z.tuple([z.string(), z.number()])).safeParse(model.vocab).data;
  if (!scored || model.byte_fallback)
    throw new InputError(messages.checkpoint.otherTokenizer(folder.name, 'tokenizer.json'));
  const pieces = scored.map(([piece]) => piece);
  const vocabulary = [...pieces];
  for (const { id, content } of added) vocabulary[id] = content;
  const charsmap = [normalizer, ...(normalizer?.normalizers ?? [])].find(
    (each) => each?.precompiled_charsmap,
  );
  const tasks = Object.entries(t5Tasks.parse(config).task_specific_params ?? {}).flatMap(
    ([task, { prefix }]) => {
      const [, source, code] = /^translation_(\w+)_to_(\w+)$/.exec(task) ?? [];
      return code && prefix ? [{ source, code, prefix }] : [];
    },
  );
  // French comes first, since it has an aligner and examples here.
  tasks.sort((a, b) => Number(b.code === 'fr') - Number(a.code === 'fr'));
  const source = tasks.at(0)?.source;
  return {
    source,
    targets: tasks.filter((task) => task.source === source).map(({ code, prefix }) => ({ code, prefix })),
    vocabularies: [vocabulary],
    unigrams: [
      {
        ...{ pieces, scores: scored.map(([, score]) => score), library: 'tokenizers' },
        charsmap: charsmap?.precompiled_charsmap ?? '',
        reserved: [...new Set([...RESERVED, ...added.map(({ content }) => content)])],
      },
    ],
  };
}

function familyOf(kind: Card['architecture'], config: unknown, name: string): Family {
  try {
    const family = families[kind](config);
    return { ...family, architecture: publishedSchema.parse(family.architecture) };
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    throw new InputError(messages.checkpoint.otherSetting(name, error.issues[0].path.join('.')));
  }
}

export async function readCheckpoint(folder: Folder): Promise<Checkpoint> {
  const { name } = folder;
  const config = await readJson(folder, 'config.json', z.looseObject({ model_type: z.string() }));
  const kind = config.model_type;
  if (kind !== 'marian' && kind !== 't5')
    throw new InputError(messages.checkpoint.otherArchitecture(name, kind));
  const family = familyOf(kind, config, name);
  const { vocabularies, unigrams, ...languages } = await (kind === 't5'
    ? t5Tokenizers(folder, config)
    : marianTokenizers(folder));
  const licence = /^license: *(\S+)/m.exec((await (await folder.file('README.md'))?.text()) ?? '')?.[1];

  // Our four special tokens come first. The second stands for nothing here, as these models' own <unk> can be written.
  const { pad, start, end } = family.tokens;
  const [source, target] = sides.map((side, index) => {
    const [size, vocabulary] = [family.tokens[side], vocabularies[index] ?? vocabularies[0]];
    if (vocabulary.length > size || !vocabulary.includes('<unk>') || Math.max(pad, start, end) >= size)
      throw new InputError(messages.checkpoint.otherVocabulary(name));
    const ordinary = range(size).filter((id) => id !== pad && id !== end);
    return {
      ids: [pad, pad, start, end, ...ordinary],
      pieces: ordinary.map((id) => vocabulary[id] || `<${id}>`),
    };
  });
  const isOne = vocabularies.length === 1 && source.ids.length === target.ids.length;
  const description = {
    card: { name, architecture: kind, licence, ...languages },
    architecture: family.architecture,
    vocabularies: isOne ? [source.pieces] : [source.pieces, target.pieces],
    unigrams,
  } satisfies PublishedDescription;
  const parameters = countParameters(publishedShape(description));
  return {
    ...{ folder, family, description, parameters, ids: { source: source.ids, target: target.ids } },
    fileBytes: parameters + TOKENIZER_BYTES * unigrams.length,
    // The floats that are read, the bytes that are made of them, and the copies in the engine and the file.
    memoryBytes: 10 * parameters,
  };
}
