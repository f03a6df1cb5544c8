/** Translates a test set, and says of each output why it is not the reference. */
import { argmax, chunks, range } from '../base/arrays';
import { sentenceChrf } from '../metrics/chrf';
import type { PathStep } from '../search/paths';
import { pathTo, type SearchTrace } from '../search/trace';
import { judgeReference, type Verdict } from '../search/verdict';
import { MAX_SOURCE_TOKENS } from './settings';
import type { SourceToken } from './translation';
import { beamSettings, idsOf, scorerOf, startOf, type Translator } from './translator';

const HYPOTHESES_PER_BATCH = 32;

export interface Diagnosis {
  output: string;
  /** Of several, the one that is closest to the output by chrF. */
  reference: string;
  /** `badSource` and `badReference`: that side is blank or past the limit of tokens, so nothing was weighed. */
  cause: Verdict['kind'] | 'badSource' | 'badReference';
  /** Where the output does not take the likeliest next token. Given these, greedy search writes it too. */
  choices: { step: number; token: number }[];
}

/** A node's first child is its likeliest. */
function choicesIn({ nodes, winner }: SearchTrace): Diagnosis['choices'] {
  return pathTo({ nodes }, winner).flatMap(({ id, parent, token }, step) =>
    nodes.find((node) => node.id > 0 && node.parent === parent)!.id === id ? [] : [{ step, token }],
  );
}

function closest(candidate: string, references: readonly string[]): string {
  const scoreOf = (reference: string): number =>
    reference.trim() ? sentenceChrf(candidate, reference, { lowercase: true }) : -1;
  return references.length > 1 ? references[argmax(references.map(scoreOf))] : references[0];
}

/** Teacher forcing of a batch: each step feeds every target that still has a token. */
function forceAll(
  translator: Translator,
  sources: SourceToken[][],
  targets: number[][],
): Promise<PathStep[][]> {
  return translator.withEncoding(sources, async (encoding) => {
    const scorer = scorerOf(encoding);
    const states = sources.map((_, sentence) => startOf(encoding, sentence));
    const paths = targets.map((): PathStep[] => []);
    for (const step of range(Math.max(...targets.map(({ length }) => length)))) {
      const live = range(targets.length).filter((sentence) => step < targets[sentence].length);
      const expansions = await scorer.expand(live.map((sentence) => states[sentence]));
      live.forEach((sentence, row) => {
        const token = targets[sentence][step];
        paths[sentence].push({ token, logProbability: expansions[row].logProbabilities[token] });
        states[sentence] = expansions[row].follow(token);
      });
    }
    return paths;
  });
}

/** `references` has each source's own. The verdicts are those of the Search page at this beam width. */
export async function diagnose(
  translator: Translator,
  sources: readonly string[],
  references: readonly (readonly string[])[],
  width: number,
  onProgress?: (share: number) => void,
): Promise<Diagnosis[]> {
  const fits = (side: 'source' | 'target', text: string): boolean => {
    const { length } = translator[`${side}Tokenizer`].encode(text);
    return length > 0 && length <= MAX_SOURCE_TOKENS;
  };
  const diagnoses: Diagnosis[] = [];
  const fitting: { index: number; source: SourceToken[] }[] = [];
  for (const [index, text] of sources.entries()) {
    if (fits('source', text)) fitting.push({ index, source: translator.tokenize('source', text) });
    else {
      const [output] = await translator.translateAll([text], { width });
      const reference = closest(output, references[index]);
      diagnoses[index] = { output, reference, cause: 'badSource', choices: [] };
    }
  }

  fitting.sort((a, b) => a.source.length - b.source.length);
  const batches = chunks(fitting, Math.ceil(HYPOTHESES_PER_BATCH / width));
  for (const [done, batch] of batches.entries()) {
    const tokens = batch.map(({ source }) => source);
    const searches = await translator.searchAll(tokens, { width });
    const texts = searches.map((search, at) => {
      const output = translator.textOf(search);
      return { output, reference: closest(output, references[batch[at].index]) };
    });
    const targets = texts.map(({ reference }) =>
      fits('target', reference) ? idsOf(translator.tokenize('target', reference)) : [],
    );
    const forced = await forceAll(translator, tokens, targets);
    batch.forEach(({ index, source }, at) => {
      const cause = forced[at].length
        ? judgeReference(searches[at], forced[at], beamSettings(source, { width }), texts[at]).kind
        : 'badReference';
      diagnoses[index] = { ...texts[at], cause, choices: choicesIn(searches[at]) };
    });
    onProgress?.((done + 1) / batches.length);
  }
  return diagnoses;
}
