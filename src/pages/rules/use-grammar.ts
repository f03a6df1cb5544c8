/** Which grammar the link asks for, and its summary once the worker has it. */
import { useEffect, useMemo } from 'react';
import { messages } from '../../messages';
import { CANINE } from '../../statistical/hiero/examples';
import { dominantScript } from '../../text/script';
import { corpusHandle } from '../../state/aligner';
import { useCorpusSource } from '../../state/corpus';
import { chineseExamples } from '../../state/examples';
import { useInference, type Inference } from '../../state/inference';
import { useLinked } from '../../state/link';
import { rulesLink } from '../../state/links/rules';
import { examplesFor, isFrenchCorpus, type Offered, type Reader } from '../../state/sentence';
import { useSavedSystem } from '../../state/systems';
import { useJobFor, type JobView } from '../../state/job';
import type { HieroProgress } from '../../statistical/hiero/system';
import type { GrammarSummary } from '../../services/rules/views';
import { useFusedModels, type FusedModels } from './fused-models';
import { openingGrammar, type ChosenGrammar } from './rules-worker';

export interface Grammar {
  /** `paper`, `own`, or a fused model's id. */
  choice: string;
  fused: FusedModels;
  /** The link names a model that this browser lacks. */
  missing: boolean;
  chosen: ChosenGrammar;
  opening: JobView<GrammarSummary, HieroProgress>;
  /** The generated corpus that it learned, whose lexicon glosses its words. */
  generator?: string;
  isFrench: boolean;
  credit?: string;
  /** Known once the grammar is open. */
  reader?: Reader;
  examples: Offered[];
}

/** With no `grammar` in the link, the one that suits what the link does say. */
function useGrammarChoice(fused: FusedModels, opensOnPaper: boolean): { choice: string; missing: boolean } {
  const [asked, system, corpus, sentence, model] = [
    useLinked(rulesLink, 'grammar'),
    useLinked(rulesLink, 'system'),
    useLinked(rulesLink, 'corpus'),
    useLinked(rulesLink, 'sentence'),
    useLinked(rulesLink, 'model'),
  ];
  if (system !== undefined) return { choice: 'own', missing: false };
  if (asked === 'paper' || asked === 'own' || (asked && asked === fused.chosen?.id))
    return { choice: asked, missing: false };
  const missing = asked !== undefined && !fused.pending;
  if (model !== undefined && model === fused.chosen?.id) return { choice: model, missing };
  if (corpus !== undefined) return { choice: 'own', missing };
  if (opensOnPaper && (sentence ?? CANINE.source) === CANINE.source) return { choice: 'paper', missing };
  const isChinese = sentence === undefined || dominantScript(sentence) === 'han';
  return { choice: (isChinese && fused.chosen?.id) || 'own', missing };
}

/** Writes an implied grammar into the link. Naming every value spares those that are tied to it. */
export const pinGrammar = (grammar: string): void =>
  rulesLink.change({ ...rulesLink.read(), grammar }, 'replace');

export function useGrammar(opensOnPaper: boolean): Grammar {
  const fused = useFusedModels();
  const { choice, missing } = useGrammarChoice(fused, opensOnPaper);
  const isImplied = useLinked(rulesLink, 'grammar') === undefined && !fused.pending;
  // Or choosing the default corpus, which leaves the link, would leave the grammar too.
  useEffect(() => {
    if (choice === 'own' && isImplied) pinGrammar(choice);
  }, [choice, isImplied]);
  const { saved } = useSavedSystem('hiero');
  const source = useCorpusSource();
  const quick = useLinked(rulesLink, 'pairs') !== 'all' && source.kind === 'generated';
  const model = fused.models.find(({ id }) => id === choice);
  const chosen = useMemo((): ChosenGrammar => {
    if (model) return { handle: { kind: 'model', id: model.id }, model };
    if (choice === 'paper') return { handle: { kind: 'paper', id: choice } };
    if (saved) return { handle: { kind: 'saved', id: saved.id, system: saved } };
    return { handle: { kind: 'corpus', id: `${corpusHandle(source).id} ${quick}`, source, quick } };
  }, [model, choice, saved, source, quick]);

  const summary = useJobFor(openingGrammar, fused.pending ? undefined : chosen);
  const ofModel = useInference(useMemo(() => model && ((api: Inference) => api.summarize(model)), [model]));
  const corpus = ofModel.value?.record?.corpus ?? summary.value?.corpus;
  const isRealChinese = summary.value?.script === 'han' && corpus?.generated === false;
  const offered = ofModel.value ? examplesFor(ofModel.value) : isRealChinese ? chineseExamples : [];
  return {
    ...{ choice, fused, missing, chosen },
    opening: ofModel.pending || fused.pending ? { ...summary, value: undefined, pending: true } : summary,
    generator: corpus?.generator,
    isFrench: isFrenchCorpus(corpus?.name),
    credit: corpus?.credit,
    reader: summary.value && {
      record: { corpus: corpus ?? { name: messages.rules.grammar.paper, generated: false } },
      scripts: { source: summary.value.script },
    },
    examples: [
      ...(summary.value?.examples ?? []).map(({ source, target }) => ({ source, reference: target })),
      // Without their teaching points, which are about a neural model.
      ...offered.map(({ source, reference }) => ({ source, reference })),
    ],
  };
}
