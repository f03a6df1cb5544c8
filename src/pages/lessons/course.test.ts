/** What the lessons say of a result, checked on each step's own settings, before and after its task. */
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { argmax, sum } from '../../base/arrays';
import { readRealData, realDataFolder } from '../../corpus/real-data';
import { english } from '../../messages';
import { chinese } from '../../messages/zh';
import { sentenceSettings } from '../../metrics/bleu-settings';
import { traceBleu } from '../../metrics/bleu-trace';
import { qualityBleu } from '../../metrics/quality';
import { fromRecording, recordingSchema } from '../../neural/experiments/recording';
import { tagSentence } from '../../neural/inspect/edit-tags';
import { traceForcing } from '../../neural/inspect/forcing';
import { traceDecoder } from '../../neural/inspect/trace-decoder';
import { UNCHANGED } from '../../neural/inspect/what-if';
import { drawSamples } from '../../neural/sample-report';
import { scoreReference } from '../../neural/search-report';
import { summarizeModel } from '../../neural/summary';
import { HOME_BEAM_WIDTH } from '../../neural/translation';
import { beamSettings } from '../../neural/translator';
import { wordAttention } from '../../neural/word-attention';
import { judgeReference } from '../../search/verdict';
import { ROUTES } from '../../state/links/lessons';
import { BOOK_SENTENCE, bookSystem } from '../../statistical/word/book';
import { scaleWeights } from '../../statistical/word/lattice';
import { meetingsOf } from '../../statistical/word/meetings';
import { translateBy } from '../../statistical/word/stages';
import { viewWords } from '../../statistical/word/views';
import { LanguageModel } from '../../statistical/language-model/language-model';
import { decodeText, splitLines } from '../../text/lines';
import { wordsOf } from '../../text/word-spans';
import { algorithms, modelOf, openShippedWords, translatorOf } from '../../services/lessons/testing/in-node';
import { judge } from './answers';
import { course, lessonIds, minutesOf, stepsOf, stepText } from './course';
import { facts } from './facts';
import { problemOf } from './problems';
import { sentences } from './sentences';

const { tour, words, channel, decoder, search, bottleneck, kinds, rules, failures, closing } = course;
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
const has = (text, word) => new RegExp(`\\b${word}\\b`, 'i').test(text);
const textsOf = (tokens) => tokens.map(({ text }) => text);

it('has the catalogue’s steps in its order, each lesson ending in its question', () => {
  for (const id of lessonIds) {
    expect(Object.keys(course[id])).toEqual(Object.keys(english.lessons.course[id].steps));
    expect(Object.keys(course[id]).at(-1)).toBe('question');
  }
  expect(english.translate.startHere).toContain(`${minutesOf('tour')} minutes`);
});

it('fills every gap of its texts, in both languages', () => {
  for (const { lessons } of [english, chinese])
    for (const id of lessonIds)
      for (const at of stepsOf(id).keys())
        for (const hasPublished of [false, true])
          expect(Object.values(stepText(id, at + 1, hasPublished, lessons)).join()).not.toMatch(
            /undefined|NaN|\[object|\w\|\w/,
          );
});

it('trains no statistical system', () => {
  const steps = lessonIds.flatMap(stepsOf).filter(({ page }) => page.path === '/statistical');
  expect(new Set(steps.map((step) => before(step).system))).toEqual(new Set(['zh-en-words']));
});

it('puts every lesson on a route, and names none by its place, which differs between them', () => {
  expect(new Set(Object.values(ROUTES).flat())).toEqual(new Set(lessonIds));
  const written = (node) =>
    typeof node === 'object' ? Object.values(node).map(written).join() : String(node);
  for (const { lessons } of [english, chinese])
    expect(written([lessons.course, lessons.problems])).not.toMatch(
      /(next|last|previous) lesson|lesson \d|[上下]一课|第 ?. ?课/i,
    );
});

describe('the tour @full', () => {
  const { word, gloss, late } = facts.look;

  it('looks at the place for its English, and loses it when that is masked', async () => {
    const translation = await translate(before(tour.look));
    const [sources, targets] = [translation.source, translation.target].map(wordsOf).map(textsOf);
    const lookedAt = (at) => argmax(wordAttention(translation)[at]);
    const selected = Number(after(tour.look).word.slice(1));
    expect([targets[selected], sources[lookedAt(selected)]]).toEqual([gloss, word]);
    expect([lookedAt(late) < 2, late > targets.length - 3]).toEqual([true, true]);
    expect(before(tour.question).word).not.toBe(`t${late}`);
    const [whole, masked] = await both(tour.mask, decode);
    expect(whole.source[after(tour.mask).mask[0][0] - 1].text).toBe(word);
    expect([whole.text, masked.text].map((text) => has(text, gloss))).toEqual([true, false]);
  });
});

describe('the word-based system @full', () => {
  let system;
  beforeAll(async () => void (system = await openShippedWords()));
  const { time, place } = facts.reordered;
  const byChannel = ({ sentence, tm, lm }) =>
    system.translate(sentence, { weights: scaleWeights(system.settings.weights, tm / 100, lm / 100) });
  const inChineseOrder = new RegExp(`${time.gloss} .*${place.gloss}`);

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

  it('counts “the” above the place’s translation, which Model 1 finds', () => {
    const { sentence, target, cell } = before(words.dictionary);
    const { columns, targets } = meetingsOf(system, sentence, target);
    const [column, row] = [columns[Math.floor(cell / targets.length)], cell % targets.length];
    const [own, the] = [row, targets.findIndex(({ word }) => word === 'the')].map((at) => column.cells[at]);
    expect([column.word, targets[row].word]).toEqual([place.word, place.gloss]);
    expect([the.count > own.count, own.ibm > the.ibm]).toEqual([true, true]);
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

  it('garbles a sentence that the network gets right, and shows the word that the network hides', async () => {
    const [garbled, passed] = await both(closing.local, byChannel);
    const [right, invented] = await both(closing.whole, output);
    expect(right).toBe(`${facts.garbled.meaning}.`);
    expect(garbled).not.toMatch(/\p{sc=Han}/u);
    expect(garbled).not.toContain(right.split(' ').slice(-3, -1).join(' '));
    expect(passed).toMatch(/\p{sc=Han}/u);
    expect([invented, facts.invented.meaning].map((text) => has(text, facts.invented.instead))).toEqual([
      true,
      false,
    ]);
    const { target, text } = await decode(before(closing.opaque));
    expect([text, target[before(closing.opaque).step - 1].text]).toEqual([invented, facts.invented.instead]);
    const { parameters, record } = summarizeModel(modelOf('zh-en'));
    expect([parameters > 2e6, record.corpus.pairs > system.data.pairs]).toEqual([true, true]);
  });
});

describe('the decoder @full', () => {
  it('goes on from the wrong pronoun', async () => {
    const { meaning, prefix } = facts.feedback;
    const [own, fed] = textsOf(await both(decoder.feedback, decode));
    expect([own, fed]).toEqual([`${meaning}.`, own.replace(/^\w+/, prefix)]);
    expect(fed).not.toBe(own);
  });

  const force = async ({ sentence, reference }) => traceForcing(await translatorOf(), sentence, reference);

  it('guesses one reference, and recovers on the other only with a teacher', async () => {
    const { wanted, guessed } = facts.forcing;
    const own = await force(before(decoder.forcing));
    expect(textsOf(own.forced.guesses)).toEqual(textsOf(own.reference));
    expect(own.forced.mean).toBeLessThan(0.25);
    expect(after(decoder.forcing)).toEqual(before(decoder.exposure));
    const { reference, forced, free } = await force(before(decoder.exposure));
    expect(textsOf([reference[0], forced.guesses[0], free.guesses[0]])).toEqual([wanted, guessed, guessed]);
    expect(textsOf(free.guesses)).toEqual(textsOf(own.reference));
    const middle = ({ losses }) => losses.slice(3, reference.length - 2);
    expect(Math.max(...middle(forced))).toBeLessThan(0.7);
    expect(Math.min(...middle(free))).toBeGreaterThan(2);
  });

  it('asks about a word that was not the first choice', async () => {
    const { reference, forced } = await force(before(decoder.question));
    const missed = reference.filter(({ id }, at) => id !== forced.guesses[at].id);
    const prompt = (await problemOf('decoder', algorithms)).prompt();
    expect(missed.filter(({ text }) => prompt.includes(`“${text}”`))).toHaveLength(1);
  });

  it('finds the Chinese word order far less likely', async () => {
    const { sentence, reference } = before(closing.question);
    const { search: trace } = await translate(before(closing.question));
    const { steps } = await scoreReference(await translatorOf(), sentence, reference);
    const gap = trace.nodes[trace.winner].score - sum(steps.map((step) => step.logProbability));
    expect(gap).toBeGreaterThan(Math.LN10);
    expect((await problemOf('closing', algorithms)).answer).toBeCloseTo(gap / Math.LN10, 3);
  });
});

describe('search @full', () => {
  it('is trapped by one word when greedy, and finds a likelier sentence at width 2', async () => {
    const [greedy, beam] = await both(search.greedy, translate);
    const scoreOf = ({ search: { nodes, winner } }) => nodes[winner].score;
    const parting = greedy.target.findIndex(({ id }, at) => id !== beam.target[at].id);
    expect(textsOf(greedy.target.slice(parting - 1, parting + 1))).toEqual([
      facts.trap.after,
      facts.trap.taken,
    ]);
    expect(beam.text).toBe(before(search.errors).reference);
    expect(scoreOf(beam)).toBeGreaterThan(scoreOf(greedy));
  });

  it('prefers a shorter sentence by raw score', async () => {
    const [perToken, raw] = await both(search.length, translate);
    expect(raw.target.length).toBeLessThan(perToken.target.length);
  });

  it('shows a search error, then a model error', async () => {
    const { search: trace, text } = await translate(before(search.errors));
    const settings = { width: 1, normalize: true, stepLimit: 20 };
    const verdicts = [];
    for (const [at, { sentence, reference }] of [before(search.errors), after(search.errors)].entries()) {
      const { steps } = await scoreReference(await translatorOf(), sentence, reference);
      verdicts[at] = judgeReference(trace, steps, settings, { reference, output: text }).kind;
    }
    expect(verdicts).toEqual(['searchError', 'modelError']);
  });
});

it('samples in many ways, never rightly when hot, and rightly again with top-k @full', async () => {
  const drawn = async (settings) => {
    const {
      sentence,
      seed,
      draws,
      'sampling-temperature': temperature,
      'top-k': topK,
      'top-p': topP,
    } = settings;
    const translator = await translatorOf();
    const { stepLimit } = beamSettings(translator.tokenize('source', sentence), {});
    const asked = { temperature, topK, topP, seed, draws, stepLimit };
    return textsOf((await drawSamples(translator, sentence, asked)).ends);
  };
  const { draw, temperature, cut } = course.sampling;
  expect(before(draw).draws).toBe(10);
  for (const texts of await both(draw, drawn)) expect(texts.length).toBeGreaterThan(2);
  expect(after(temperature)).toEqual(before(cut));
  const right = `${facts.varied.meaning}.`;
  expect((await both(cut, drawn)).map((texts) => texts.includes(right))).toEqual([false, true]);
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
    expect(kept[0]).toBeGreaterThan(kept[1] + 1);
  });

  it('writes less than the whole sentence with none', async () => {
    const { text } = await decode(before(bottleneck.vector));
    expect(facts.long.meaning.split(/,? /).filter((word) => !has(text, word))).not.toEqual([]);
  });

  it('is sharp at one step, and divided at the question’s', async () => {
    const rowOf = async (step) => {
      const { source, weights } = await decode(before(step));
      return [weights[before(step).step - 1], source];
    };
    const [sharp, source] = await rowOf(bottleneck.attend);
    expect(source[argmax(sharp)].text).toBe(facts.sharp.word);
    expect(Math.max(...sharp)).toBeCloseTo(facts.sharp.weight, 3);
    const [divided] = await rowOf(bottleneck.question);
    expect(Math.max(...divided)).toBeLessThan(0.6);
    const asked = await problemOf('bottleneck', algorithms);
    for (const shown of divided) expect(judge(asked, shown.toFixed(2)).outcome).toBe('wrong');
  });

  it('flattens at a high temperature, and loses a word', async () => {
    const runs = await both(kinds.summary, decode);
    const [plain, flat] = runs.map(
      ({ weights }) => sum(weights.map((row) => Math.max(...row))) / weights.length,
    );
    expect(flat).toBeLessThan(plain / 2);
    expect(runs.map(({ text }) => has(text, facts.flattened.gloss))).toEqual([true, false]);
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
  it('writes another word for an unknown one', async () => {
    const { word, gloss, instead, known } = facts.unknown;
    const [rare, common] = await both(failures.unknown, translate);
    expect(textsOf(rare.source.filter(({ unknown }) => unknown)).join('')).toBe(word);
    expect([has(rare.text, gloss), has(rare.text, instead), has(common.text, known.gloss)]).toEqual([
      false,
      true,
      true,
    ]);
    expect(after(failures.unknown).sentence).toBe(
      before(failures.unknown).sentence.replace(word, known.word),
    );
  });

  it('reads a word as its pieces', async () => {
    const translations = await both(failures.subwords, translate);
    for (const [at, { word, gloss, pieces, literal }] of [facts.pieces, facts.morePieces].entries()) {
      const { source, text } = translations[at];
      expect(textsOf(source).join(' ')).toContain(pieces.map((piece) => piece.word).join(' '));
      expect(pieces.map((piece) => piece.word).join('')).toBe(word);
      expect(pieces.map((piece) => piece.gloss)).toContain(literal);
      expect([has(text, gloss), has(text, literal)]).toEqual([false, true]);
    }
    const swapped = before(failures.subwords).sentence.replace(facts.pieces.word, facts.morePieces.word);
    expect(after(failures.subwords).sentence).toBe(swapped);
  });

  it('misses a term of the news, and not everyday talk', async () => {
    const [news, everyday] = await both(failures.domain, output);
    expect(before(failures.domain).sentence).toContain(facts.news.word);
    expect([has(news, facts.news.gloss), everyday]).toEqual([false, `${facts.everyday.meaning}.`]);
    expect(before(failures.question).sentence).toBe(before(failures.domain).sentence);
    const { source } = await translate(before(failures.question));
    expect(source.length - 1).toBeGreaterThan(wordsOf(source).length);
  });

  it('skips a word of a long text, which comes back without the last clause', async () => {
    const { word, gloss, clauses } = facts.skipped;
    const [long, short] = [before, after].map((read) => read(failures.long).sentence);
    expect([long.split('，').length, long.replace(/，[^，]*$/, '。')]).toEqual([clauses, short]);
    expect(short).toContain(word);
    expect((await both(failures.long, output)).map((text) => has(text, gloss))).toEqual([false, true]);
  });

  it('translates a part of one idiom, and no part of another', async () => {
    const [unlearned, learned] = await both(failures.idiom, output);
    expect([unlearned, facts.idiom.meaning].map((text) => has(text, facts.idiom.literal))).toEqual([
      true,
      false,
    ]);
    expect(after(failures.idiom).sentence).toContain(facts.knownIdiom.word);
    expect(has(learned, facts.knownIdiom.gloss.split(' ').at(-1))).toBe(false);
  });

  it('is poor on 2% of the data, with every seed', () => {
    const parameters = before(failures.data);
    expect(recording(parameters).plan.variants[0].data).toBe('2');
    for (const scores of recordedScores(parameters))
      expect([scores[0] < 40, scores.at(-1) > 95]).toEqual([true, true]);
  });
});

describe.skipIf(!realDataFolder)('the lessons’ sentences (needs ATTENTION_LAB_DATA)', () => {
  it('are new to the model', () => {
    const lines = new Set(splitLines(decodeText(readRealData('tatoeba-zh-en/train.zh'), 'train.zh')));
    const found = Object.values(facts).map(({ sentence }) => sentence);
    expect([...Object.values(sentences), ...found].filter((sentence) => lines.has(sentence))).toEqual([]);
  });
});
