/** What the Rules page asks of a grammar. One is held, which each call names, so a restarted worker needs no set-up. */
import { InputError } from '../../base/input-error';
import { loadCorpus } from '../../corpus/load';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import { rulesInOrder } from '../../statistical/hiero/derivation';
import type { PairToCut } from '../../statistical/hiero/examples';
import type { HieroData, HieroTranslation } from '../../statistical/hiero/hiero';
import { searchRules, writeRule, type RuleKind, type WrittenRule } from '../../statistical/hiero/rule-search';
import { HIERO_DEFAULTS, linkWords } from '../../statistical/hiero/system';
import { isOtherLanguage, readParallelText } from '../../statistical/parallel-text';
import { writeSystemFile } from '../../statistical/system-file';
import type { SystemRecord } from '../../statistical/system-summary';
import type { Script } from '../../text/script';
import { latest } from '../latest';
import { openGrammar, type GrammarHandle, type GrammarHost, type OpenGrammar } from './grammars';

const MAX_DRAWN_WORDS = 80;
const TRANSLATIONS = 5;
const RULES_LISTED = 40;
/** Pairs to cut come from an aligner trained on the corpus's first pairs. */
const CUTTING = { trainedOn: 2000, listed: 30, longest: 14 };

export interface GrammarSummary extends Pick<HieroData, 'weights' | 'training'> {
  rules: number;
  script: Script;
  corpus?: SystemRecord['corpus'];
  examples: OpenGrammar['examples'];
}

export interface Derived {
  /** As typed, with the final punctuation. */
  words: string[];
  otherLanguage: boolean;
  translations: HieroTranslation[];
  /** The learned rules that they use, by index. */
  rules: Map<number, WrittenRule>;
}

const held = latest<OpenGrammar>();

const open = (handle: GrammarHandle, host: GrammarHost): Promise<OpenGrammar> =>
  held(handle.id, () => openGrammar(handle, host));

export async function summarize(handle: GrammarHandle, host: GrammarHost): Promise<GrammarSummary> {
  const { hiero, system, examples } = await open(handle, host);
  const { weights, training, source } = hiero.data;
  return {
    weights,
    training,
    rules: hiero.grammar.size,
    script: source.script,
    corpus: system?.record.corpus,
    examples,
  };
}

export async function derive(handle: GrammarHandle, host: GrammarHost, sentence: string): Promise<Derived> {
  const { hiero } = await open(handle, host);
  const words = hiero.source.read(sentence).typed;
  if (words.length > MAX_DRAWN_WORDS) throw new InputError(messages.rules.derive.tooLong(MAX_DRAWN_WORDS));
  const translations = hiero.nBest(sentence, TRANSLATIONS);
  const used = translations.flatMap(({ derivation }) => (derivation ? rulesInOrder(derivation) : []));
  const indices = used.flatMap(({ index }) => index ?? []);
  return {
    words,
    translations,
    otherLanguage: isOtherLanguage(hiero, sentence),
    rules: new Map(indices.map((index) => [index, writeRule(hiero, index)])),
  };
}

export async function search(
  handle: GrammarHandle,
  host: GrammarHost,
  query: string,
  kind: RuleKind,
  limit = RULES_LISTED,
): Promise<ReturnType<typeof searchRules>> {
  return searchRules((await open(handle, host)).hiero, query, kind, limit);
}

/** Of a grammar that was trained here, saved or shipped. */
export async function file(handle: GrammarHandle, host: GrammarHost): Promise<Uint8Array<ArrayBuffer>> {
  return writeSystemFile((await open(handle, host)).system!);
}

/** Short training pairs, with the symmetrised links that rules are cut from. */
export async function pairsToCut(source: CorpusSource): Promise<PairToCut[]> {
  const text = await readParallelText((await loadCorpus(source)).corpus.train.slice(0, CUTTING.trainedOn));
  return linkWords(text, HIERO_DEFAULTS.links, () => {})
    .map(({ source, target, links }, index) => ({
      sourceWords: text.pairs[index].sourceWords.slice(0, source.length),
      targetWords: text.pairs[index].targetWords.slice(0, target.length),
      links: [...links],
    }))
    .filter(
      ({ sourceWords, targetWords, links }) =>
        links.length > 0 && Math.max(sourceWords.length, targetWords.length) <= CUTTING.longest,
    )
    .slice(0, CUTTING.listed);
}
