/** Hiero on Tatoeba Chinese-English: time, memory, size, BLEU, and the tags of training and new sentences. */
import { sum } from '../src/base/arrays';
import { readSafetensors, writeSafetensors } from '../src/base/safetensors';
import { realDataFolder } from '../src/corpus/real-data';
import { corpusBleu } from '../src/metrics/bleu';
import { corpusSettings } from '../src/metrics/bleu-settings';
import { FEATURE_NAMES } from '../src/statistical/hiero/features';
import { openHiero, type TaggedSentence } from '../src/statistical/hiero/hiero';
import { hieroFromTensors, hieroToTensors } from '../src/statistical/hiero/stored';
import { trainHieroWithTags } from '../src/statistical/hiero/system';
import { WINDOW } from '../src/statistical/hiero/tags';
import { tatoebaPairs } from '../src/statistical/tatoeba';
import { stopwatch } from './measuring';

function describeTags(name: string, sentences: readonly TaggedSentence[]): void {
  const mean = (of: (sentence: TaggedSentence) => number): number =>
    sum(sentences.map(of)) / sentences.length;
  const share = (test: (sentence: TaggedSentence) => boolean): string =>
    `${(100 * mean((each) => Number(test(each)))).toFixed(1)}%`;
  console.log(
    `  ${name}: ${mean(({ words }) => words.length).toFixed(1)} words, ${mean(({ rows }) => rows.length).toFixed(2)} sequences,`,
    `one only ${share(({ rows }) => rows.length === 1)}, over ${WINDOW} ${share(({ rows }) => rows.length > WINDOW)},`,
    `a rule with a gap ${share(({ showsGap }) => showsGap)}`,
  );
}

export async function benchHiero(): Promise<void> {
  if (!realDataFolder) return console.log('Hiero is skipped: ATTENTION_LAB_DATA is not set.');
  const [train, dev, test] = [tatoebaPairs('train'), tatoebaPairs('dev'), tatoebaPairs('test')];
  const watch = stopwatch();
  const lap = (): string => `${watch().toFixed(1)} s`;
  let current = 'reading';
  const { data, tags } = await trainHieroWithTags({ train, dev }, {}, ({ stage }) => {
    if (stage !== current) console.log(`Hiero, ${current}: ${lap()} of CPU`);
    current = stage;
  });
  console.log(
    `Hiero, ${current}: ${lap()} of CPU; peak ${Math.round((process.resourceUsage().maxRSS * 1024) / 1e6)} MB (target 1500)`,
  );

  const { tensors, metadata } = hieroToTensors(data);
  const file = writeSafetensors(tensors, metadata);
  console.log(
    `${data.grammar.counts.length} of ${data.training.extracted} rules kept: ${(file.length / 1e6).toFixed(2)} MB, written in ${lap()}`,
  );
  const system = await openHiero(hieroFromTensors(readSafetensors(file), 'Hiero'));
  console.log(
    `Opened in ${lap()}. Dev BLEU by round: ${data.training.tuning.map((bleu) => bleu.toFixed(1)).join(', ')}`,
  );
  console.log(FEATURE_NAMES.map((name, at) => `${name} ${data.weights[at].toFixed(2)}`).join(', '));

  const segments = test.map(({ source, target }) => ({
    candidate: system.translate(source),
    references: [target],
  }));
  const seconds = lap();
  const [lowered, cased] = [true, false].map((lowercase) =>
    corpusBleu(segments, { ...corpusSettings, lowercase }).score.toFixed(1),
  );
  console.log(
    `Test BLEU ${lowered} lower-cased (target 17), ${cased} cased; ${test.length} sentences in ${seconds}`,
  );
  lap();
  const long = system.tag(
    test
      .slice(0, 30)
      .map(({ source }) => source)
      .join(''),
  );
  console.log(`Tagging a sentence of ${long.words.length} words: ${lap()}`);

  describeTags(
    'every tenth training sentence, by the whole grammar',
    train.filter((_, line) => line % 10 === 0).map(({ source }) => system.tag(source)),
  );
  describeTags('training sentences, held out', tags);
  describeTags(
    'test sentences',
    test.map(({ source }) => system.tag(source)),
  );
}
