import { useCallback, type ComponentType, type ReactNode } from 'react';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import { isShipped } from '../../neural/shipped';
import { corpusHandle } from '../../state/aligner';
import { corpusId, useCorpusSource } from '../../state/corpus';
import { CorpusSelect } from '../shared/corpus-select';
import { SimplifiedNotice } from '../shared/simplified-notice';
import { useMore } from '../shared/use-more';
import { useLinked } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { useWordGlosses } from '../../state/glosses';
import { useInference, type Inference } from '../../state/inference';
import { useModelAligner } from '../../state/model-aligner';
import { useModel } from '../../state/models';
import { Icon } from '../../ui/icon';
import { isFrenchCorpus } from '../../state/sentence';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import type { Listing } from '../../services/align/corpora';
import { JobStatus } from '../../ui/job-status';
import { useAligners } from './align-worker';
import { AlignerToolbar } from './aligner-toolbar';
import { SPECIALIST, type Bench, type BenchView } from './bench';
import { useGold } from './gold';
import { LikelihoodCurve } from './likelihood-curve';
import { PairForm } from './pair-form';
import { AlignerNote } from './provenance';
import { useAlignerChoice, useTraining, type Training } from './use-aligner';
import { usePair } from './use-pair';

const NO_WORDS: string[] = [];
/** These name the aligner's corpus themselves. Any other that is shown alone has it underneath. */
const MAIN_FIGURES = { scale: 'links', story: 'story', attention: 'against' };

interface Props {
  view: BenchView;
  View: ComponentType<Bench>;
}

function Waiting({
  training: { pending, progress, start, cancel },
  pairs,
}: {
  training: Training;
  pairs: number;
}): ReactNode {
  const { training: text, models } = messages.align;
  return (
    <div className="panel align-waiting">
      {pending ? (
        <Progress
          label={progress ? text.running(models[progress.model]) : text.preparing}
          done={progress?.fraction}
          onCancel={cancel}
        />
      ) : (
        <div className="row">
          <button className="primary" onClick={start}>
            <Icon name="play" />
            {text.start}
          </button>
          {text.idle(pairs)}
        </div>
      )}
      {progress && <LikelihoodCurve entries={progress.entries} height={260} />}
    </div>
  );
}

function OnCorpus({
  view,
  View,
  source,
  listing,
}: Props & { source: CorpusSource; listing: Listing }): ReactNode {
  const { model } = useModel();
  const solo = useLinked(alignLink, 'solo')?.split(',');
  const more = useMore(alignLink, ...SPECIALIST);
  const summarize = useCallback((api: Inference) => api.summarize(model), [model]);
  // Attention is set against the links of the model's own corpus. A shipped model's corpus is not here.
  const network = useInference(view === 'attention' && !isShipped(model.id) ? summarize : undefined);
  const ofModel = useModelAligner(model, network.value?.record);
  const choice = useAlignerChoice(source, listing.trainingPairs, view === 'story', ofModel.kept?.id);
  const { handle } = choice;
  const training = useTraining(handle);
  const summary = training.value;
  const gold = useGold(source, listing);
  const chosen = usePair(listing, handle, summary, gold.record);
  const { pair, index } = chosen;
  // A listed pair is the corpus's, and a typed one is in the language of the aligner that it was typed for.
  const isFrench = isFrenchCorpus(listing.name) || (index === undefined && handle.id === 'fr-en');
  const glosses = useWordGlosses(pair?.sourceWords ?? NO_WORDS, corpusId(source), undefined, isFrench);
  const targetGlosses = useWordGlosses(pair?.targetWords ?? NO_WORDS);
  return (
    <>
      <AlignerToolbar {...{ view, choice, listing, summary, more }} />
      <PairForm {...{ chosen, listing, gold }} />
      {pair && index === undefined && (summary?.splitter ?? 'spaces') === 'spaces' && (
        <p className="note" data-testid="tokenised-hint">
          {messages.align.pair.tokenised}
        </p>
      )}
      <SimplifiedNotice read={chosen.simplified} />
      {training.error ? <JobStatus job={training} /> : <Notice error>{chosen.error}</Notice>}
      {ofModel.training.pending && <JobStatus job={ofModel.training} label={messages.align.home.training} />}
      {!summary && !training.error && !ofModel.training.pending && (
        <Waiting training={training} pairs={choice.pairs} />
      )}
      {summary && !pair && !chosen.error && (
        <div className="panel align-waiting">
          <Progress label={messages.ui.loading} />
        </div>
      )}
      {summary && pair && (
        <View
          key={handle.id}
          {...{ source, listing, handle, summary, pair, index, glosses, targetGlosses, gold, more }}
        />
      )}
      {summary && solo && !solo.includes(MAIN_FIGURES[view]) && <AlignerNote {...{ handle, summary }} />}
    </>
  );
}

/** Reads the corpus, trains or opens the aligner and finds the pair, and then shows a view of them. */
export function Workbench(props: Props): ReactNode {
  const { aligner, training } = messages.align;
  const source = useCorpusSource();
  const reading = useAligners(useCallback((api) => api.list(corpusHandle(source)), [source]));
  const { value: listing, error } = reading;
  if (listing) return <OnCorpus {...props} {...{ source, listing }} />;
  return (
    <>
      <div className="toolbar">
        <CorpusSelect label={aligner.corpus} />
      </div>
      <JobStatus job={reading} />
      {!error && (
        <div className="panel align-waiting">
          <Progress label={training.reading} />
        </div>
      )}
    </>
  );
}
