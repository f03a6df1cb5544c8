/** Reads attention that another program computed, in whichever format. Every message names the file. */
import { range, sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import { sides, type Side } from '../corpus/corpus';
import { messages } from '../messages';
import { headKinds } from '../neural/transformer/heads';
import { decodeText } from '../text/lines';
import { checkSentence, type Checked } from './check';
import { readDecoderOutput } from './decoders';
import { readJson } from './json';
import { readNpy, readNpz } from './numpy';
import { joinPieces, markersOf } from './pieces';
import { eachSentence, LIMITS, refuseIfMany, within, type RawFile } from './raw';
import type { OutsideSentence } from './sentence';
import { typedLines, type Typed } from './typed';

export interface OutsideAttention {
  /** What the file calls its model. */
  name?: string;
  sentences: OutsideSentence[];
  /** The sides whose tokens are for the user to type. */
  lacks: Side[];
  /** Those of them that are still shown as numbers. */
  numbered: Side[];
}

/** Before the file is read. */
export function refuseIfLarge(bytes: number, name: string): void {
  const text = messages.outside.faults;
  if (bytes > LIMITS.bytes) throw new InputError(text.at([name], text.tooLarge(LIMITS.bytes / 1e6)));
}

/** By its contents, since a decoder's output has no usual extension. */
function readRaw(bytes: Uint8Array, name: string): RawFile {
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  if (start.startsWith('\x93NUMPY')) return within(name, () => readNpy(bytes));
  if (start.startsWith('PK\x03\x04')) return within(name, () => readNpz(bytes));
  // Only UTF-16 is text with a NUL in it.
  const isBinary = start.includes('\0') && !/^(\xFF\xFE|\xFE\xFF)/.test(start);
  const text = isBinary ? '' : decodeText(bytes, name);
  const isJson = /^\s*(\{\s*["}]|\[\s*[[{\]])/.test(text);
  return within(name, () => (isJson ? readJson(text) : readDecoderOutput(text)));
}

function withTyped({ sentences }: RawFile, typed: Typed): RawFile['sentences'] {
  const text = messages.outside;
  const wanted = Math.max(...sentences.map(({ line }, at) => line ?? at)) + 1;
  const [source, target] = sides.map((side) => {
    const lines = typedLines(typed[side]);
    if (lines.length > 0 && lines.length !== wanted)
      throw new InputError(text.faults.typedLines(text.tokens.sides[side], lines.length, wanted));
    return lines;
  });
  return sentences.map((sentence, at) => ({
    ...sentence,
    source: sentence.source ?? source[sentence.line ?? at],
    target: sentence.target ?? target[sentence.line ?? at],
  }));
}

function lengthOf({ attention: { cross, encoder, decoder } }: Checked, side: Side): number {
  const matrix = cross[0]?.[0];
  if (side === 'source') return matrix?.[0].length ?? encoder[0]?.[0].length ?? 0;
  return matrix?.length ?? decoder[0]?.[0].length ?? 0;
}

const outline = ({ attention }: Checked): string =>
  headKinds.map((kind) => [attention[kind].length, attention[kind][0]?.length]).join();

function assemble(raw: RawFile, typed: Typed): OutsideAttention {
  refuseIfMany(
    sum(raw.sentences.flatMap(({ weights }) => Object.values(weights).map(({ values }) => values.length))),
  );
  const check = (sentences: RawFile['sentences']): Checked[] =>
    eachSentence(sentences, (sentence) => checkSentence(sentence, raw.decoder));
  const missingIn = (sentences: Checked[]): Side[] =>
    sides.filter((side) => sentences.some((sentence) => !sentence[side] && lengthOf(sentence, side) > 0));
  const bare = check(raw.sentences);
  // A bare array may be of any kind, and the tokens that are typed for it decide.
  const isBare = raw.sentences.some(({ source, target, weights }) => weights.any && !source && !target);
  const lacks = isBare ? [...sides] : missingIn(bare);
  const checked = lacks.some((side) => typed[side]) ? check(withTyped(raw, typed)) : bare;

  const [sourceMarkers, targetMarkers] = sides.map((side) =>
    markersOf(checked.map((each) => each[side] ?? [])),
  );
  const sentences = eachSentence(checked, (sentence): OutsideSentence => {
    if (outline(sentence) !== outline(checked[0])) throw new InputError(messages.outside.faults.unlike);
    const [source, target] = sides.map((side) =>
      sentence[side]
        ? joinPieces(sentence[side], side === 'source' ? sourceMarkers : targetMarkers)
        : {
            ...joinPieces(
              range(lengthOf(sentence, side)).map((at) => String(at + 1)),
              'words',
            ),
            text: '',
          },
    );
    const { attention, note } = sentence;
    const texts = { source: source.text, target: target.text };
    return { source: source.tokens, target: target.tokens, texts, attention, note };
  });
  return { name: raw.name, sentences, lacks, numbered: missingIn(checked) };
}

export function readAttention(bytes: Uint8Array, name: string, typed: Typed = {}): OutsideAttention {
  refuseIfLarge(bytes.length, name);
  const raw = readRaw(bytes, name);
  return within(name, () => assemble(raw, typed));
}
