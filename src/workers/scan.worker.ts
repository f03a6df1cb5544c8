/** Looks through a corpus for sentences on which searches or scores disagree. Stop the worker to cancel. */
import { expose } from 'comlink';
import { chunks } from '../base/arrays';
import { loadCorpus } from '../corpus/load';
import type { CorpusSource } from '../corpus/source';
import { isOtherLanguage } from '../neural/language-hint';
import { findContrasts, type Contrast } from '../neural/search-report';
import type { BeamSettings } from '../search/beam';
import { contrastKinds } from '../search/contrasts';
import { openModel, type ModelHandle } from './inference/models';

const MOST_SENTENCES = 1000;
const MOST_TOKENS = 40;
const FINDS_PER_KIND = 8;
const SENTENCES_PER_BATCH = 16;

export interface ScanReport {
  read: number;
  /** Of those read: empty, too long, or in a language that the model does not know. */
  skipped: number;
  total: number;
  found: Contrast[];
}

const api = {
  /** Reads held-out sentences first, and ends early once it has enough of each kind. */
  async scan(
    model: ModelHandle,
    source: CorpusSource,
    settings: Partial<BeamSettings>,
    onProgress: (report: ScanReport) => void,
  ): Promise<ScanReport> {
    const [{ translator }, { corpus }] = await Promise.all([openModel(model), loadCorpus(source)]);
    const pairs = [corpus.dev, corpus.test, corpus.train].flatMap((part) => part.slice(0, MOST_SENTENCES));
    const sentences = [...new Set(pairs.map((pair) => pair.source))].slice(0, MOST_SENTENCES);
    const report: ScanReport = { read: 0, skipped: 0, total: sentences.length, found: [] };
    const wanted = (kind: Contrast['kind']): boolean =>
      report.found.filter((other) => other.kind === kind).length < FINDS_PER_KIND;
    const isReadable = (sentence: string): boolean => {
      const { length } = translator.sourceTokenizer.encode(sentence);
      return length > 0 && length <= MOST_TOKENS && !isOtherLanguage(translator, sentence);
    };

    for (const batch of chunks(sentences, SENTENCES_PER_BATCH)) {
      const readable = batch.filter(isReadable);
      for (const contrast of readable.length ? await findContrasts(translator, readable, settings) : []) {
        if (wanted(contrast.kind)) report.found.push(contrast);
      }
      report.read += batch.length;
      report.skipped += batch.length - readable.length;
      if (!contrastKinds.some(wanted)) break;
      onProgress(report);
    }
    return report;
  },
};

export type ScanApi = typeof api;
expose(api);
