import type { ReactNode } from 'react';
import { ScoreHistogram } from '../../charts/bleu/score-histogram';
import { messages } from '../../messages';
import { corpusSettings } from '../../metrics/bleu-settings';
import type { CorpusOverview } from '../../metrics/corpus-view';
import { sampleCorpus } from '../../metrics/presets';
import { useJob, useJobFor } from '../../state/job';
import { useKeptTexts } from '../../state/kept-texts';
import { JobStatus } from '../../ui/job-status';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { Stats } from '../../ui/stats';
import { CorpusFilesForm } from './corpus-files';
import { ownFiles, scoring, taking, type Order, type OwnFile } from './corpus-run';
import { useLinkSettings } from './link-settings';
import { ScorePanel } from './score-panel';
import { SentenceList } from './sentence-list';
import { SettingsBar } from './settings-bar';

const sampleFiles = Object.entries(sampleCorpus).map(([id, lines], index): OwnFile => ({
  id,
  role: index === 0 ? 'output' : 'reference',
  file: new File([lines.join('\n')], id),
}));

function MeanPanel({ overview }: { overview: CorpusOverview }): ReactNode {
  const { corpus: text, decimals } = messages.bleu;
  const { bleu, meanSentenceBleu, size, unmatched, short } = overview;
  return (
    <Panel id="mean" title={text.meanTitle}>
      <Stats
        items={[
          { id: 'corpus', label: text.corpusBleu, value: decimals(bleu.score, 2) },
          { id: 'mean', label: text.mean, value: decimals(meanSentenceBleu, 2) },
          { id: 'sentences', label: text.sentences, value: messages.ui.count(size) },
        ]}
      />
      <p>{text.whyNot}</p>
      <Scroller label={text.histogram}>{(width) => <ScoreHistogram {...{ overview, width }} />}</Scroller>
      <p className="note">{text.histogram}.</p>
      {unmatched > 0 && <p className="note">{text.unmatched(unmatched, size)}</p>}
      {short > 0 && <p className="note">{text.short(short, size, decimals(bleu.brevityPenalty, 4))}</p>}
    </Panel>
  );
}

function Outcome({ order }: { order: Order }): ReactNode {
  const { corpus: text, score: scoreText } = messages.bleu;
  const { output, references, settings } = order;
  const referenceNames = references.map(({ name }) => name);
  const job = useJobFor(scoring, order);
  const overview = job.value;
  if (!overview) return <JobStatus job={job} label={text.scoring} />;
  return (
    <>
      <div className="bleu-panels">
        <ScorePanel
          title={scoreText.title}
          bleu={overview.bleu}
          chrf={overview.chrf}
          settings={settings}
          scored={[
            [text.output, output.name],
            ...referenceNames.map((name, index) => [messages.bleu.texts.reference(index + 1), name]),
          ]}
          lengthNote={scoreText.summedLengths}
        />
        <MeanPanel overview={overview} />
      </div>
      <SentenceList {...{ overview, settings, referenceNames }} />
    </>
  );
}

export function CorpusView(): ReactNode {
  const text = messages.bleu.corpus;
  const link = useLinkSettings(corpusSettings);
  const { settings, problem } = link;
  const own = useKeptTexts(ownFiles);
  const isOwn = own.length > 0;
  const files = isOwn ? own : sampleFiles;
  const [[output], references] = ['output', 'reference'].map((role) =>
    files.filter((each) => each.role === role).map(({ file }) => file),
  );
  const missing = (!output && text.needOutput) || (references.length === 0 && text.needReferences);
  return (
    <>
      <SettingsBar link={link} />
      <CorpusFilesForm {...{ files, isOwn }} />
      <JobStatus job={useJob(taking)} canRetry={false} />
      <Notice>{missing}</Notice>
      {!isOwn && <p className="note">{text.sample}</p>}
      {!missing && !problem && <Outcome order={{ output, references, settings }} />}
    </>
  );
}
