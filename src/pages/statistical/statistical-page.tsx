import { useCallback, useMemo, type ReactNode } from 'react';
import { messages } from '../../messages';
import recorded from '../../services/systems/recorded.json' with { type: 'json' };
import { shippedSystems } from '../../statistical/shipped';
import { CorpusSelect, useCorpusNames } from '../shared/corpus-select';
import { addFirstAnswers } from '../../state/first-answers';
import { useWordGlosses } from '../../state/glosses';
import { JobStatus } from '../../ui/job-status';
import { Icon } from '../../ui/icon';
import { resetLink, useLinked } from '../../state/link';
import { statisticalLink } from '../../state/links/statistical';
import { Menu } from '../../ui/menu';
import { Notice } from '../../ui/notice';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { readsFrench, setSentence } from '../../state/sentence';
import { LanguageNotice, translateAtHome } from '../shared/language-notice';
import { SimplifiedNotice } from '../shared/simplified-notice';
import { SavedFor, SystemMenu, SystemNotices } from '../shared/system-menu';
import type { WorkbenchHandle, WorkbenchSummary } from '../../services/statistical/workbench';
import { ChannelStage } from './channel-stage';
import { DictionaryStage } from './dictionary-stage';
import { LanguageStage } from './language-stage';
import { LatticeStage } from './lattice-stage';
import { StageTabs, WhyStageTwo } from './stage-tabs';
import './statistical.css';
import { TextBox } from './text-box';
import { examplesOf, useWorkbench, type Training } from './use-workbench';
import { WordsStage } from './words-stage';
import { useAnswer, worker, type Api } from './worker';
import firstAnswers from './first-answers.json?raw';

addFirstAnswers(firstAnswers);

const SHIPPED = { system: shippedSystems.word, corpus: undefined };

const stageViews = {
  words: WordsStage,
  dictionary: DictionaryStage,
  lattice: LatticeStage,
  language: LanguageStage,
  channel: ChannelStage,
};

function Waiting({ handle, job }: Training): ReactNode {
  const text = messages.statistical.training;
  const { progress } = job;
  const label = progress ? text.phases[progress.phase] : handle.saved ? text.opening : text.phases.reading;
  return (
    <div className="panel statistical-waiting">
      {job.pending || job.error ? (
        <JobStatus {...{ job, label }} done={progress?.fraction} />
      ) : (
        <>
          <p>{text.invitation}</p>
          <button className="primary" data-testid="train" onClick={job.start}>
            <Icon name="play" />
            {handle.saved ? text.open : text.train}
          </button>
          {!handle.saved && <SavedFor kind="word" corpus={handle.source!.name} />}
        </>
      )}
    </div>
  );
}

/** The shipped system has no use for a corpus that the user chose elsewhere. */
function OtherCorpus(): ReactNode {
  const text = messages.statistical;
  const name = useCorpusNames()[useLinked(statisticalLink, 'corpus') ?? ''];
  return (
    <Notice>
      {name && (
        <div className="row">
          <p>{text.notFrom(name)}</p>
          <button onClick={() => statisticalLink.change({ system: 'word' })}>{text.trainOnIt}</button>
        </div>
      )}
    </Notice>
  );
}

function Stages({
  handle,
  summary,
  sentence,
}: {
  handle: WorkbenchHandle;
  summary: WorkbenchSummary;
  sentence: string;
}): ReactNode {
  const text = messages.statistical;
  const stage = useLinked(statisticalLink, 'stage');
  const ask = useCallback(
    async (api: Api) => {
      const view = await api.sentence(handle, sentence);
      return { typed: sentence, read: view.read, view };
    },
    [handle, sentence],
  );
  const { latest, pending, error } = useAnswer(ask);
  const columns = latest?.view.lattice.columns;
  const words = useMemo(() => columns?.map(({ word }) => word.toLowerCase()) ?? [], [columns]);
  const glosses = useWordGlosses(words, summary.record.corpus.generator, undefined, readsFrench(summary));
  const unknown = [...new Set(columns?.filter((column) => column.unknown).map(({ word }) => word))];
  const Stage = stageViews[stage];
  const { testedOn } = summary;
  const { credit } = summary.record.corpus;
  return (
    <>
      <StageTabs {...{ handle, stage, pending }} outputs={latest?.view.outputs} />
      {(stage === 'words' || stage === 'dictionary') && <WhyStageTwo handle={handle} />}
      <Notice error>{error}</Notice>
      <SimplifiedNotice read={latest?.read === latest?.typed ? undefined : latest?.read} />
      <Notice>
        {handle.source &&
          !testedOn.isOwn &&
          text.otherCorpus(
            messages.ui.storedName(summary.record.corpus.name),
            messages.ui.storedName(testedOn.name),
            testedOn.seen,
          )}
      </Notice>
      {latest?.view.otherLanguage ? (
        <LanguageNotice
          otherLanguage
          sentence={latest.typed}
          reader={summary}
          onUse={(corpus) =>
            corpus === 'en-zh'
              ? translateAtHome(corpus, latest.typed)
              : statisticalLink.change(corpus === 'zh-en' ? SHIPPED : { corpus, system: 'word' })
          }
        />
      ) : (
        <Notice>
          {columns?.length === 0
            ? text.blank
            : unknown.length > 0 && text.unknown(unknown.slice(0, 5), unknown.length)}
        </Notice>
      )}
      {latest && words.length > 0 && (
        <div className="page" aria-busy={pending}>
          <Stage
            key={latest.read}
            {...{ handle, summary, glosses }}
            sentence={latest.read}
            view={latest.view}
            reference={examplesOf(summary).find(({ source }) => source === latest.read)?.target}
          />
        </div>
      )}
      <p className="note">
        {handle.source
          ? text.provenance(summary.pairs, summary.isTuned, testedOn.pairs)
          : text.recorded(summary.pairs, recorded.sentences)}{' '}
        {credit && messages.ui.storedName(credit)}
      </p>
    </>
  );
}

export function StatisticalPage(): ReactNode {
  const text = messages.statistical;
  const { handle, job } = useWorkbench();
  const summary = job.value;
  const examples = summary ? examplesOf(summary) : [];
  const sentence = useLinked(statisticalLink, 'sentence') ?? examples[0]?.source ?? '';
  const stage = useLinked(statisticalLink, 'stage');
  const isExample = examples.some(({ source }) => source === sentence);
  const reset = (): void => {
    resetLink();
    statisticalLink.change({ stage, system: handle.saved?.id ?? 'word' }, 'replace');
  };
  return (
    <div className="page statistical-page">
      <PageHeading title={text.title} intro={text.intro}>
        <SystemMenu
          kind="word"
          sentence={sentence}
          trainedFile={summary && (() => worker.call((api) => api.file(handle)))}
        />
        <ResetButton onReset={reset} />
      </PageHeading>
      <div className="toolbar sentence-row">
        {handle.source && (
          <CorpusSelect
            label={handle.saved ? text.testCorpus : text.corpus}
            clears={isExample && !handle.saved ? { sentence: undefined } : {}}
          />
        )}
        <TextBox
          label={messages.ui.sentence.label}
          testId="sentence"
          value={sentence}
          onSubmit={(typed) => setSentence(typed)}
        />
        {examples.length > 0 && (
          <Menu label={messages.ui.sentence.examples}>
            {examples.map(({ source, target }, index) => (
              <button
                key={index}
                className="menu-item"
                aria-current={source === sentence || undefined}
                onClick={() => setSentence(source)}
              >
                {target}
                <span className="note">{source}</span>
              </button>
            ))}
          </Menu>
        )}
      </div>
      <SystemNotices kind="word" />
      {!handle.source && <OtherCorpus />}
      {summary ? (
        <Stages key={handle.id} {...{ handle, summary, sentence }} />
      ) : (
        <Waiting {...{ handle, job }} />
      )}
    </div>
  );
}
