/** Measures a published model's heads on its own translations, since its training sentences are not to hand. */
import { chunks, range } from '../../base/arrays';
import { Random } from '../../base/random';
import { generateCorpus } from '../../corpus/generated/generate';
import { tokensTo } from '../../search/trace';
import { END } from '../../text/special-tokens';
import type { Example } from '../batch';
import type { Engine } from '../engine';
import type { Survey } from '../transformer/heads';
import { linkExamples, surveyHeads } from '../transformer/survey';
import { idsOf, Translator } from '../translator';
import type { PublishedModel } from './model';

/** The aligner learns from all of them, and the heads are measured on some. */
const TRANSLATED = 160;
const SURVEYED = 40;
const AT_ONCE = 16;
const MOST_TOKENS = 30;

/** Model-written. The verb stands second or last, so that links cross. */
function germanSentences(): string[] {
  const random = new Random(1);
  const one = (choices: string): string => random.shuffled(choices.split('|'))[0];
  return range(TRANSLATED).map(() => {
    const who = one('der Lehrer|meine Schwester|das Kind|unser Nachbar|die Ärztin|ein Student');
    const what = one('das Buch|einen Brief|die rote Tasche|ein altes Auto|den Schlüssel|zwei Bilder');
    const [does, done] = one(
      'kauft gekauft|sucht gesucht|findet gefunden|bringt gebracht|sieht gesehen',
    ).split(' ');
    return one(
      `${one('Heute|Jetzt|Vielleicht')} ${does} ${who} ${what}.|${one('Gestern|Am Montag|Leider')} hat ${who} ${what} ${done}.|Ich ${one('weiß|glaube')}, dass ${who} ${what} ${does}.`,
    );
  });
}

function sentencesIn(language?: string): string[] {
  if (language === 'de') return germanSentences();
  if (language !== 'zh' && language !== 'fr' && language !== 'en') return [];
  const { train } = generateCorpus(language === 'zh' ? 'zh-en' : 'fr-en', { trainSize: 2 * TRANSLATED });
  return train.map((pair) => (language === 'en' ? pair.target : pair.source));
}

/** Undefined for a source language that we have no sentences in. */
export async function surveyPublished(
  engine: Engine,
  model: PublishedModel,
  onProgress: (share: number) => void,
): Promise<Survey | undefined> {
  const sentences = sentencesIn(model.published.card.source);
  if (sentences.length === 0) return undefined;
  const translator = await Translator.open(engine, model);
  try {
    const sources = sentences
      .map((sentence) => translator.tokenize('source', sentence))
      .filter(({ length }) => length <= MOST_TOKENS)
      .slice(0, TRANSLATED)
      .sort((a, b) => a.length - b.length);
    const examples: Example[] = [];
    for (const [index, some] of chunks(sources, AT_ONCE).entries()) {
      const searches = await translator.searchAll(some, {});
      examples.push(
        ...searches.map((search, at) => ({
          source: idsOf(some[at]),
          target: tokensTo(search, search.winner),
        })),
      );
      onProgress((AT_ONCE * (index + 1)) / (TRANSLATED + SURVEYED));
    }
    const finished = examples.filter(({ target }) => target.length > 1 && target.at(-1) === END);
    if (finished.length < SURVEYED) return undefined;
    return await surveyHeads(
      translator.network,
      model.published.architecture,
      linkExamples(finished, SURVEYED),
    );
  } finally {
    translator.network.dispose();
  }
}
