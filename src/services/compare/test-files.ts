/** The user's files of sources, references and outputs, as a test set and the systems that answered it. */
import { InputError } from '../../base/input-error';
import { inOneOrder, readSentences, type Sentences } from '../../corpus/formats/sentences';
import type { Direction } from '../../corpus/room/directions';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import { alignLines, type NamedLines } from '../../metrics/segments';
import { wordCounts, type TestSet } from '../../neural/experiments/study';
import type { ModelHandle } from '../inference/models';
import type { SystemChoice } from '../systems/chosen';

const MAX_LINES = 100_000;

export interface TestFile {
  name: string;
  role: 'output' | 'reference' | 'source';
  content: Blob;
}

export interface ComparisonRequest {
  models: ModelHandle[];
  systems?: SystemChoice[];
  /** The models' beam width. */
  width: number;
  files: TestFile[];
  /** Its test set is used unless a file is a reference, or `written` is given. */
  corpus: CorpusSource;
  /** The direction in which to use the model-written test set. */
  written?: Direction;
  /** The address of the site, which has the shipped models' fingerprints. */
  site: string;
}

/** A WMT file may hold several references. */
async function readTexts({ name, role, content }: TestFile): Promise<(Sentences & Pick<TestFile, 'role'>)[]> {
  const texts = await readSentences({ name, bytes: new Uint8Array(await content.arrayBuffer()) }, role);
  if (texts[0].lines.length > MAX_LINES)
    throw new InputError(messages.compare.systems.tooManyLines(name, MAX_LINES));
  return texts.map((text) => ({ ...text, role }));
}

export async function readTestFiles(
  { models, systems = [], files }: Pick<ComparisonRequest, 'models' | 'systems' | 'files'>,
  corpusTestSet: () => Promise<TestSet>,
): Promise<{ testSet: TestSet; outputs: NamedLines[] }> {
  const text = messages.compare.systems;
  const [source, secondSource] = files.filter(({ role }) => role === 'source');
  const hasReference = files.some(({ role }) => role === 'reference');
  if (secondSource) throw new InputError(text.twoSources(source.name, secondSource.name));
  if (source && !hasReference) throw new InputError(text.needsReference(source.name));
  if (hasReference && !source && models.length + systems.length > 0) throw new InputError(text.needsSource);

  const read = inOneOrder((await Promise.all(files.map(readTexts))).flat());
  if (!hasReference) {
    const testSet = await corpusTestSet();
    return {
      testSet,
      outputs: alignLines([...testSet.references, ...read]).slice(testSet.references.length),
    };
  }
  const aligned = alignLines(read);
  const having = (role: TestFile['role']): NamedLines[] =>
    aligned.filter((_, index) => read[index].role === role);
  const references = having('reference');
  const sources = having('source').at(0)?.lines;
  const name = references.map((reference) => reference.name).join(' + ');
  const lengths = await wordCounts(sources ?? references[0].lines);
  return { testSet: { name, sources, references, lengths }, outputs: having('output') };
}
