/** Looks through a corpus for sentences on which searches or scores disagree. */
import { chunks } from '../base/arrays';
import type { Pair } from '../corpus/corpus';
import { sentenceChrf } from '../metrics/chrf';
import type { BeamSettings } from '../search/beam';
import { beatsGreedy, contrastKinds, lengthChangesWinner, type ContrastKind } from '../search/contrasts';
import { ranked } from '../search/trace';
import { isOtherLanguage } from './language-hint';
import { beamSettings, type Translator } from './translator';

const MOST_TOKENS = 40;
const LISTED_PER_KIND = 5;
const SENTENCES_PER_BATCH = 16;

export interface Contrast {
  kind: ContrastKind;
  source: string;
  reference: string;
  /** Greedy search's output, or the winner by raw score. */
  before: string;
  /** The beam's output, or the winner by normalised score. */
  after: string;
  /** The chrF of `after` against the reference. */
  closeness: number;
}

export interface ScanReport {
  read: number;
  /** Of those read: empty, too long, or in a language that the model does not know. */
  skipped: number;
  total: number;
  /** How many there were of each kind, and the few that end nearest to their references. */
  found: Record<ContrastKind, { count: number; listed: Contrast[] }>;
}

async function findContrasts(
  translator: Translator,
  pairs: Pair[],
  settings: Partial<BeamSettings>,
): Promise<Contrast[]> {
  const sources = pairs.map(({ source }) => translator.tokenize('source', source));
  const beams = await translator.searchAll(sources, settings);
  const greedies = await translator.searchAll(sources, { ...settings, width: 1 });
  return pairs.flatMap(({ source, target: reference }, index) => {
    const [beam, greedy] = [beams[index], greedies[index]];
    const winnerBy = (normalize: boolean): string => translator.textOf(beam, ranked(beam, normalize)[0].id);
    const found: Contrast[] = [];
    const add = (kind: ContrastKind, before: string, after: string): void => {
      const closeness = sentenceChrf(after, reference, { lowercase: true });
      // Two ways to cut one sentence into pieces are no contrast to a reader.
      if (before !== after) found.push({ kind, source, reference, before, after, closeness });
    };
    if (beatsGreedy(beam, greedy, beamSettings(sources[index], settings).normalize))
      add('beamWins', translator.textOf(greedy), translator.textOf(beam));
    if (lengthChangesWinner(beam)) add('lengthMatters', winnerBy(false), winnerBy(true));
    return found;
  });
}

export async function scanPairs(
  translator: Translator,
  pairs: Pair[],
  settings: Partial<BeamSettings>,
  onProgress?: (report: ScanReport) => void,
): Promise<ScanReport> {
  const found: ScanReport['found'] = {
    beamWins: { count: 0, listed: [] },
    lengthMatters: { count: 0, listed: [] },
  };
  const report = { read: 0, skipped: 0, total: pairs.length, found };
  const isReadable = ({ source }: Pair): boolean => {
    const { length } = translator.sourceTokenizer.encode(source);
    return length > 0 && length <= MOST_TOKENS && !isOtherLanguage(translator, source);
  };

  for (const batch of chunks(pairs, SENTENCES_PER_BATCH)) {
    const readable = batch.filter(isReadable);
    const contrasts = readable.length ? await findContrasts(translator, readable, settings) : [];
    for (const kind of contrastKinds) {
      const added = contrasts.filter((contrast) => contrast.kind === kind);
      const listed = [...found[kind].listed, ...added].sort((a, b) => b.closeness - a.closeness);
      found[kind] = { count: found[kind].count + added.length, listed: listed.slice(0, LISTED_PER_KIND) };
    }
    report.read += batch.length;
    report.skipped += batch.length - readable.length;
    onProgress?.(report);
  }
  return report;
}
