import { useCallback, useMemo, type ReactNode } from 'react';
import type { SentencePair } from '../../alignment/bitext';
import { AlignmentLinks, plainLinks } from '../../charts/alignment/alignment-links';
import { describeLinks, describeUnseen } from '../../charts/alignment/link-caption';
import { GLOSS_HEIGHT } from '../../charts/token-row';
import { generatedNames } from '../../corpus/generated/names';
import { messages } from '../../messages';
import { isShipped, mainOf } from '../../neural/shipped';
import {
  alignerToTrain,
  builtInAligners,
  QUICK_PAIRS,
  quickAligners,
  shippedAligner,
  storedAligner,
} from '../../state/aligner';
import { generatedSource } from '../../state/corpus';
import { fromSourceWord } from '../../state/focus';
import { useTargetGlosses } from '../../state/glosses';
import type { Changes } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { useModelAligner, type ModelAligner } from '../../state/model-aligner';
import { corpusOf, writtenBy } from '../../state/sentence';
import { JobStatus } from '../../ui/job-status';
import { PageLink } from '../../ui/page-link';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { useResult } from '../../state/job';
import type { AlignerHandle } from '../../services/align/aligners';
import type { HomePanelProps } from './home-panel';
import { useTraced } from './traced';
import { promptWords, shownPairOf, wordPairOf } from './word-pair';

/** An aligner of the model's own corpus, and what the Align page's link needs to use the same one. */
function useAlignerOf(
  { model, summary }: HomePanelProps,
  stored: ModelAligner['kept'],
): { handle: AlignerHandle; changes: Changes<typeof alignLink> } | undefined {
  const { published } = summary;
  const { generator } = corpusOf(summary);
  const languages = published && `${published.source}-${writtenBy(published)}`;
  return useMemo(() => {
    const corpus = generatedNames.find((name) => name === generator);
    const main = mainOf(model.id) ?? builtInAligners.find((name) => name === languages);
    if (stored && !isShipped(model.id))
      return { handle: storedAligner(stored), changes: { aligner: stored.id, ...(corpus && { corpus }) } };
    if (main) return { handle: shippedAligner(main), changes: { aligner: main } };
    return corpus && { handle: alignerToTrain(generatedSource(corpus), QUICK_PAIRS), changes: { corpus } };
  }, [model.id, languages, generator, stored]);
}

function Links({
  handle,
  pair,
  model,
  translation,
  glosses,
  control,
}: HomePanelProps & { handle: AlignerHandle; pair: SentencePair }): ReactNode {
  const text = messages.align.home;
  const ready = useTraced(model.id).value?.examples.find(
    (example) => example.translation === translation,
  )?.links;
  const align = useCallback(() => quickAligners.call((api) => api.align(handle, pair)), [handle, pair]);
  const aligning = useResult(ready ? undefined : align);
  const { value: report = ready } = aligning;
  const targetGlosses = useTargetGlosses(translation.target);
  const shown = shownPairOf(translation);
  if (aligning.error) return <JobStatus job={aligning} />;
  const waiting = handle.kind === 'training' ? text.training : text.loading;
  return (
    <>
      <Scroller label={text.title}>
        {(width) => (
          <AlignmentLinks
            links={plainLinks(report?.links ?? [])}
            span={targetGlosses.some(Boolean) ? 64 - GLOSS_HEIGHT : 64}
            pair={shown}
            {...{ glosses, targetGlosses, control, width }}
          />
        )}
      </Scroller>
      <div className="figure-foot">
        <p className="note" data-caption="links" data-ready={Boolean(report)}>
          {report
            ? `${describeLinks(shown, report.links, control.focus)} ${describeUnseen({ ...report, pair: shown })}`
            : waiting}
        </p>
        <p className="note">{messages.translate.keys.links}</p>
      </div>
    </>
  );
}

export function LinksPanel(props: HomePanelProps): ReactNode {
  const text = messages.align.home;
  const { translation, summary } = props;
  const own = useModelAligner(props.model, summary.record);
  const aligner = useAlignerOf(props, own.kept);
  const { training } = own;
  const isAwaited =
    !own.kept &&
    (training.pending || training.status === 'cancelled' || (!aligner && training.status === 'failed'));
  const pair = useMemo(() => wordPairOf(translation), [translation]);
  const opened: Changes<typeof alignLink> = {
    ...aligner?.changes,
    view: 'attention',
    sentence: translation.text ? translation.sentence : undefined,
    target: translation.text || undefined,
  };
  return (
    <Panel
      id="links"
      title={text.title}
      controls={
        <PageLink to={alignLink} changes={aligner ? opened : { view: 'scale' }}>
          {aligner ? text.open : text.get}
        </PageLink>
      }
    >
      <div className="home-links">
        {isAwaited ? (
          <JobStatus job={training} label={text.training} />
        ) : !aligner && own.canTrain ? (
          <div className="row">
            <p className="note">{text.notYet(corpusOf(summary).name)}</p>
            <button onClick={training.start}>{text.trainHere}</button>
          </div>
        ) : aligner && pair.targetWords.length > 0 ? (
          <Links
            {...props}
            handle={aligner.handle}
            pair={pair}
            control={fromSourceWord(props.control, promptWords(translation.source))}
            glosses={props.glosses.slice(promptWords(translation.source))}
          />
        ) : (
          <p className="note">
            {aligner
              ? text.nothing
              : summary.record
                ? text.none(summary.record.corpus.name)
                : text.otherLanguages}
          </p>
        )}
      </div>
    </Panel>
  );
}
