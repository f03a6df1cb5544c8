/** The grammar that the Rules page shows: the paper's, one trained here, a saved one, or a fused model's. */
import { loadCorpus } from '../../corpus/load';
import { generatorOf, type CorpusSource } from '../../corpus/source';
import { canineSystem } from '../../statistical/hiero/canine';
import { CANINE } from '../../statistical/hiero/examples';
import { openHiero, type Hiero, type HieroData } from '../../statistical/hiero/hiero';
import { trainHiero, type HieroProgress } from '../../statistical/hiero/system';
import { finishSystem, type SystemOf } from '../../statistical/system';
import { readSavedSystem, type SavedSystem } from '../systems/saved';

/** Enough of a generated corpus to learn it in a few seconds. */
const QUICK = { pairs: 1000, tuningRounds: 2, tuningSentences: 30 };
const EXAMPLES = { among: 40, kept: 6, longest: 12 };

/** `id` changes whenever the grammar does. */
export type GrammarHandle = { id: string } & (
  | { kind: 'paper' }
  | { kind: 'corpus'; source: CorpusSource; quick: boolean }
  | { kind: 'saved'; system: SavedSystem }
  | { kind: 'model' }
);

/** What the page lends to the worker while a grammar opens. */
export interface GrammarHost {
  report(progress: HieroProgress): void;
  modelGrammar(): Promise<HieroData>;
}

interface Example {
  source: string;
  target: string;
}

export interface OpenGrammar {
  hiero: Hiero;
  /** Only one that was trained or saved has a record. */
  system?: SystemOf<'hiero'>;
  examples: Example[];
}

/** Held-out sentences that are short enough to draw, those with the most tag sequences first. */
function chooseExamples(hiero: Hiero, pairs: readonly Example[]): Example[] {
  const short = pairs.filter(({ source }) => hiero.source.read(source).words.length <= EXAMPLES.longest);
  return (short.length > 0 ? short : pairs)
    .slice(0, EXAMPLES.among)
    .map(({ source, target }) => ({ source, target, sequences: hiero.tag(source).rows.length }))
    .sort((a, b) => b.sequences - a.sequences)
    .slice(0, EXAMPLES.kept);
}

async function train(source: CorpusSource, quick: boolean, host: GrammarHost): Promise<OpenGrammar> {
  const whole = (await loadCorpus(source)).corpus;
  const corpus = {
    ...whole,
    train: quick ? whole.train.slice(0, QUICK.pairs) : whole.train,
    generator: generatorOf(source),
  };
  const data = await trainHiero(corpus, quick ? QUICK : {}, (progress) => host.report(progress));
  const hiero = await openHiero(data);
  const examples = chooseExamples(hiero, corpus.test.length > 0 ? corpus.test : corpus.train);
  return { hiero, system: await finishSystem({ kind: 'hiero', data }, corpus), examples };
}

export async function openGrammar(handle: GrammarHandle, host: GrammarHost): Promise<OpenGrammar> {
  switch (handle.kind) {
    case 'paper':
      return { hiero: await canineSystem(), examples: [CANINE] };
    case 'corpus':
      return train(handle.source, handle.quick, host);
    case 'model':
      return { hiero: await openHiero(await host.modelGrammar()), examples: [] };
    case 'saved': {
      const system = (await readSavedSystem(handle.system)) as SystemOf<'hiero'>;
      const { example } = system.record;
      return { hiero: await openHiero(system.data), system, examples: example ? [example] : [] };
    }
  }
}
