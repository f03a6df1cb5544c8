/** What the lessons say of a result, checked on each step's own settings, before and after its task. */
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { argmax, sum } from '../../base/arrays';
import { loadCorpus } from '../../corpus/load';
import { readRealData, realDataFolder } from '../../corpus/real-data';
import { english } from '../../messages';
import { sentenceSettings } from '../../metrics/bleu-settings';
import { traceBleu } from '../../metrics/bleu-trace';
import { qualityBleu } from '../../metrics/quality';
import { fromRecording, recordingSchema } from '../../neural/experiments/recording';
import { tagSentence } from '../../neural/inspect/edit-tags';
import { traceForcing } from '../../neural/inspect/forcing';
import { traceDecoder } from '../../neural/inspect/trace-decoder';
import { UNCHANGED } from '../../neural/inspect/what-if';
import { scoreReference } from '../../neural/search-report';
import { summarizeModel } from '../../neural/summary';
import { HOME_BEAM_WIDTH } from '../../neural/translation';
import { judgeReference } from '../../search/verdict';
import { BOOK_SENTENCE, bookSystem } from '../../statistical/word/book';
import { scaleWeights } from '../../statistical/word/lattice';
import { QUICK_PAIRS } from '../../statistical/word/quick';
import { translateBy } from '../../statistical/word/stages';
import { openWordSystem, trainWordSystem } from '../../statistical/word/system';
import { viewWords } from '../../statistical/word/views';
import { LanguageModel } from '../../statistical/language-model/language-model';
import { decodeText, splitLines } from '../../text/lines';
import { wordsOf } from '../../text/word-spans';
import { algorithms, modelOf, translatorOf } from '../../services/lessons/testing/in-node';
import { judge } from './answers';
import { course, lessonIds, minutesOf } from './course';
import { problems } from './problems';
import { sentences } from './sentences';

const {
  tour,
  words,
  channel,

  decoder,
  search,

  bottleneck,
  kinds,
  rules,
  failures,
  closing,
} = course;
/** As its page reads them. */
const before = ({ page, address }) => page.read(address);
const after = ({ page, done }) => page.read(done);
const both = (step, run) => Promise.all([before(step), after(step)].map(run));

/** As the Translate and Search pages do it. */
const translate = async ({ model, sentence, k = HOME_BEAM_WIDTH, score }) =>
  (await translatorOf(model)).translate(sentence, { width: k, normalize: score !== 'raw' });
const output = async (settings) => (await translate(settings)).text;
/** As the Attention page does it. */
const decode = async ({ model, sentence, prefix = '', mask = [], temperature = 1 }) =>
  traceDecoder(await translatorOf(model), sentence, {
    ...{ ...UNCHANGED, prefix, temperature },
    masked: mask.map(([position]) => position - 1),
  });
const recording = ({ experiment, corpus = 'zh-en' }) =>
  recordingSchema.parse(JSON.parse(readFileSync(`public/recorded/${experiment}.${corpus}.json`, 'utf8')));
function recordedScores(settings) {
  const { trials, references } = recording(settings);
  const linesOf = ({ outputs }) => outputs.map((line, at) => (line === 0 ? references[at] : line));
  return trials.map((systems) => systems.map((system) => qualityBleu(linesOf(system), references)));
}
const textsOf = (tokens) => tokens.map(({ text }) => text);

it('has the catalogue’s steps in its order, each lesson ending in its question', () => {
  for (const id of lessonIds) {
    expect(Object.keys(course[id])).toEqual(Object.keys(english.lessons.course[id].steps));
    expect(Object.keys(course[id]).at(-1)).toBe('question');
  }
  expect(english.translate.startHere).toContain(`${minutesOf('tour')} minutes`);
});

describe('the tour @full', () => {
  it('looks at 图书馆 for “library”, and loses the library when that is masked', async () => {
    const { source, target, weights } = await translate(before(tour.look));
    const word = Number(after(tour.look).word.slice(1));
    const row = target.findIndex((token) => token.word === word);
    expect([target[row].text, source[argmax(weights[row])].text]).toEqual(['library', '图书馆']);
    const [whole, masked] = await both(tour.mask, decode);
    expect(whole.source[after(tour.mask).mask[0][0] - 1].text).toBe('图书馆');
    expect([whole.text, masked.text].map((text) => text.includes('library'))).toEqual([true, false]);
  });
});

describe('the word-based system @full', () => {
  let system;
  beforeAll(async () => {
    const { train, dev } = (await loadCorpus({ kind: 'generated', name: 'zh-en' })).corpus;
    system = await openWordSystem(await trainWordSystem({ train: train.slice(0, QUICK_PAIRS), dev }, {}));
  });
  const byChannel = ({ sentence, tm, lm }) =>
    system.translate(sentence, { weights: scaleWeights(system.settings.weights, tm / 100, lm / 100) });
  const inChineseOrder = /yesterday bought.* coat .*very pretty/;

  it('keeps the Chinese order word for word, and the book’s lattice has the wanted path', async () => {
    expect(translateBy('words', system, before(words.lookUp).sentence)).toMatch(inChineseOrder);
    const book = await bookSystem();
    const path = after(words.lattice)
      .path.split('-')
      .map((step) => step.split('.').map(Number));
    const scored = book.score(
      book.lattice(BOOK_SENTENCE),
      path.map(([column, candidate]) => ({ column, candidate })),
    );
    expect([scored.text, scored.features.dropped]).toEqual(["I'm satisfied with you", 1]);
  });

  it('counts a bystander as the translation of 买, where Model 1 finds “bought”', () => {
    expect(['counts', 'ibm'].map((method) => translateBy(method, system, '买').toLowerCase())).toEqual([
      'the',
      'bought',
    ]);
  });

  it('sees word order with 3-grams and not with 1-grams', async () => {
    const [blind, seeing] = await both(channel.language, ({ order, first, second }) => {
      const model = new LanguageModel(system.data.ngrams, order);
      const score = (text) => sum(viewWords(system, model, text).scores.map((word) => word.logProbability));
      return score(first) - score(second);
    });
    expect(blind).toBeCloseTo(0, 9);
    expect(seeing).toBeGreaterThan(1);
  });

  it('needs the language model for order, and the translation model for meaning', () => {
    expect(byChannel(before(channel.fluency))).toBe(before(channel.language).first);
    expect(byChannel(after(channel.fluency))).toMatch(inChineseOrder);
    expect(byChannel(after(channel.meaning)).split(' ').length).toBeLessThan(5);
  });

  it('garbles the bicycle that the network gets right, and shows the rhinoceros that the network hides', async () => {
    const [garbled, passed] = await both(closing.local, byChannel);
    const [right, invented] = await both(closing.whole, output);
    expect(right).toBe('He bought a red bicycle yesterday.');
    expect(garbled).not.toContain('red bicycle');
    expect(passed).toContain('犀牛');
    expect(invented).toMatch(/^He bought an? (cow|dog|cat|horse|bird) yesterday\.$/);
    const { target } = await decode(before(closing.opaque));
    const at = before(closing.opaque).step - 1;
    expect(invented.split(' ')[3]).toBe(target[at].text);
    expect(summarizeModel(modelOf('zh-en')).parameters).toBeGreaterThan(2e6);
  });
});

describe('the decoder @full', () => {
  it('goes on from “She”', async () => {
    expect(textsOf(await both(decoder.feedback, decode))).toEqual([
      'He bought a red car yesterday.',
      'She bought a red car yesterday.',
    ]);
  });

  it('guesses one reference, and recovers on the other only with a teacher', async () => {
    const translator = await translatorOf();
    const force = ({ sentence, reference }) => traceForcing(translator, sentence, reference);
    const own = await force(before(decoder.forcing));
    expect(textsOf(own.forced.guesses)).toEqual(textsOf(own.reference));
    expect(Math.max(...own.forced.losses)).toBeLessThan(0.3);
    expect(after(decoder.forcing)).toEqual(before(decoder.exposure));
    const { reference, forced, free } = await force(before(decoder.exposure));
    expect(textsOf([reference[0], forced.guesses[0], free.guesses[0]])).toEqual(['yesterday', 'he', 'he']);
    expect(Math.max(...forced.losses.slice(2, 6))).toBeLessThan(0.5);
    expect(Math.min(...free.losses.slice(2, 6))).toBeGreaterThan(3);
    const asked = await force(before(decoder.question));
    expect(textsOf(asked.forced.guesses)).not.toContain('will');
  });
});

describe('search @full', () => {
  it('is trapped by “a” when greedy, and finds a likelier sentence at width 2', async () => {
    const [greedy, beam] = await both(search.greedy, translate);
    const scoreOf = ({ search: { nodes, winner } }) => nodes[winner].score;
    expect(greedy.text).toMatch(/drive a /);
    expect(beam.text).toBe(before(search.errors).reference);
    expect(scoreOf(beam)).toBeGreaterThan(scoreOf(greedy));
  });

  it('prefers a shorter sentence by raw score', async () => {
    const [perToken, raw] = await both(search.length, translate);
    expect(raw.target.length).toBeLessThan(perToken.target.length);
  });

  it('shows a search error, then a model error', async () => {
    const { search: trace } = await translate(before(search.errors));
    const verdicts = [];
    for (const { sentence, reference } of [before(search.errors), after(search.errors)]) {
      const { steps } = await scoreReference(await translatorOf(), sentence, reference);
      verdicts.push(judgeReference(trace, steps, { width: 1, normalize: true, stepLimit: 20 }).kind);
    }
    expect(verdicts).toEqual(['searchError', 'modelError']);
  });
});

describe('attention @full', () => {
  it('holds up on long rows of letters, which it reads backwards', () => {
    const { trials } = fromRecording(recording(before(bottleneck.length)));
    const [none, attending] = [0, 1].map((at) =>
      trials[0].comparison.byLength.map(({ scores }) => scores[at]),
    );
    expect([none[0] > 90, none.at(-1) < 10, Math.min(...attending) > 99]).toEqual([true, true, true]);
    expect(before(kinds.anyTask).corpus).toBe(before(bottleneck.length).corpus);
  });

  it('gets more of the right words than the model with none', async () => {
    const { sentence, reference } = before(bottleneck.contrast);
    const kept = [];
    for (const model of ['zh-en-additive', 'zh-en-none']) {
      const candidate = await output({ model, sentence, k: 5 });
      const settings = { ...sentenceSettings, lowercase: true };
      kept.push(traceBleu({ candidate, references: [reference] }, settings).orders[0].matches);
    }
    expect(kept[0]).toBeGreaterThan(kept[1] + 2);
  });

  it('is sharp at one step, divided at the question’s, and needed', async () => {
    const { source, weights, text } = await decode(before(bottleneck.attend));
    const [sharp, divided] = [bottleneck.attend, bottleneck.question].map(
      (step) => weights[before(step).step - 1],
    );
    expect([source[argmax(sharp)].text, Math.max(...sharp) > 0.95]).toEqual(['图书馆', true]);
    expect(Math.max(...divided)).toBeLessThan(0.6);
    const asked = await problems.bottleneck(algorithms);
    for (const shown of divided) expect(judge(asked, shown.toFixed(2)).outcome).toBe('wrong');
    const flat = await decode(after(kinds.summary));
    expect(Math.max(...flat.weights.flatMap((row) => [...row]))).toBeLessThan(0.35);
    expect([text, flat.text].map((each) => /wait.*library/.test(each))).toEqual([true, false]);
  });

  it('differs less by kind than by seed', () => {
    const scores = recordedScores(before(kinds.compare));
    const [first, chosen] = [scores[0], scores[after(kinds.compare).seed - 1]];
    const { variants } = recording(before(kinds.compare)).plan;
    expect(variants.map(({ attention }) => attention)).toEqual(['dot', 'multiplicative', 'additive']);
    expect([Math.min(...first) > 95, argmax(first)]).toEqual([true, 2]);
    expect(first[1] - chosen[1]).toBeGreaterThan(Math.max(...first) - Math.min(...first));
  });
});

it('offers tags to mask, in a model with dual-side fusion @full', async () => {
  const { grammar, sentence } = before(rules.fusion);
  expect(summarizeModel(modelOf(grammar)).shape.rules).toBe('dual');
  expect(tagSentence(await translatorOf(grammar), sentence).rows.length).toBeGreaterThan(0);
});

describe('failures @full', () => {
  it('invents an animal for an unknown word', async () => {
    const [camel, tiger] = await both(failures.unknown, translate);
    expect(textsOf(camel.source.filter(({ unknown }) => unknown))).toEqual(['骆', '驼']);
    expect(camel.text).toMatch(/^I saw an? (dog|cat|bear|lion|bird|horse|tiger|monkey) (at|in) the zoo\.$/);
    expect(tiger.text).toContain('tiger');
  });

  it('reads a word as its pieces', async () => {
    const [panda, penguin] = await both(failures.subwords, translate);
    expect(textsOf(panda.source).join(' ')).toContain('熊 猫');
    expect(panda.text).toMatch(/^(?!.*panda).* cat /);
    expect(penguin.text).toContain('company');
  });

  it.each([
    ['domain', /^(?!.*(central|interest))/, /^I went to the bank last week\.$/],
    ['long', /^(?!.*doctor).*Boston.*children/, /Boston.*wife is a doctor/],
    ['idiom', /^(?!.*flatter).*hat/, /piece of cake/],
  ])('fails on %s, and not on the task’s sentence', async (name, failed, mended) => {
    const [first, second] = await both(failures[name], output);
    expect(first).toMatch(failed);
    expect(second).toMatch(mended);
  });

  it('cuts up only the words from finance', async () => {
    const { source } = await translate(before(failures.question));
    const cut = wordsOf(source).filter((_, at) => source.filter(({ word }) => word === at).length > 1);
    expect(textsOf(cut)).toEqual(['中央银行', '利率']);
  });

  it('is poor on 2% of the data, with every seed', () => {
    const parameters = before(failures.data);
    expect(recording(parameters).plan.variants[0].data).toBe('2');
    for (const scores of recordedScores(parameters))
      expect([scores[0] < 40, scores.at(-1) > 95]).toEqual([true, true]);
  });
});

describe.skipIf(!realDataFolder)('the lessons’ sentences (needs ATTENTION_LAB_DATA)', () => {
  it('are new to the model, which saw one of the two idioms', () => {
    const lines = splitLines(decodeText(readRealData('tatoeba-zh-en/train.zh'), 'train.zh'));
    expect(Object.values(sentences).filter((sentence) => lines.includes(sentence))).toEqual([]);
    expect(['小菜一碟', '高帽'].map((idiom) => lines.some((line) => line.includes(idiom)))).toEqual([
      true,
      false,
    ]);
  });
});
