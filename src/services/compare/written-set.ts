/** The model-written test set, which comes with the app. Import this on demand, as it holds the sentences. */
import { InputError } from '../../base/input-error';
import type { Side } from '../../corpus/corpus';
import { directions, roomLanguages, type Direction, type RoomLanguage } from '../../corpus/room/directions';
import { roomRows } from '../../corpus/room/room';
import { english, messages } from '../../messages';
import { wordCounts, type TestSet } from '../../neural/experiments/study';
import { languageOf } from '../../neural/published/model';
import type { ModelSummary } from '../../neural/summary';
import { knownShare, LEAST_KNOWN, type Learner } from './backgrounds';

const linesIn = (language: RoomLanguage): string[] => roomRows().map((row) => row[language]);

export async function writtenSet(direction: Direction): Promise<TestSet> {
  const [sources, lines] = (direction.split('-') as RoomLanguage[]).map(linesIn);
  const name = english.errors.written.names[direction];
  return { name, sources, references: [{ name, lines }], lengths: await wordCounts(sources) };
}

/** The language of which the learner's vocabulary holds most, if that is enough. */
function bestKnown(learner: Learner, side: Side): RoomLanguage | undefined {
  const shares = roomLanguages.map((language) => knownShare(learner, linesIn(language), side));
  const best = Math.max(...shares);
  return best >= LEAST_KNOWN ? roomLanguages[shares.indexOf(best)] : undefined;
}

/** A published model names its languages, and so does a generated corpus. Any other model's vocabularies tell. */
export function directionOf(learner: Learner, { published, record }: ModelSummary): Direction {
  const source = (): string | undefined => languageOf(published?.source) ?? bestKnown(learner, 'source');
  const target = (): string | undefined =>
    languageOf(published?.targets.at(0)?.code) ?? bestKnown(learner, 'target');
  const own = record?.corpus.generator ?? `${source()}-${target()}`;
  const direction = directions.find((each) => each === own);
  if (!direction) throw new InputError(messages.errors.written.otherLanguages(learner.name));
  return direction;
}
