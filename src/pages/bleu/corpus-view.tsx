import { useEffect, type ReactNode } from 'react';
import { ScoreHistogram } from '../../charts/bleu/score-histogram';
import { messages } from '../../messages';
import { corpusSettings } from '../../metrics/bleu-settings';
import type { CorpusOverview } from '../../metrics/corpus-view';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { Scroller } from '../../ui/scroller';
import { Stats } from '../../ui/stats';
import { CorpusFilesForm } from './corpus-files';
import { cancelScoring, isRunOf, sampleFiles, score, useCorpus, type Run } from './corpus-run';
import { useLinkSettings } from './link-settings';
import { ScorePanel } from './score-panel';
import { SentenceList } from './sentence-list';
import { SettingsBar } from './settings-bar';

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

function Outcome({ run: { files, settings, done, overview, error, cancelled } }: { run: Run }): ReactNode {
  const { corpus: text, score: scoreText } = messages.bleu;
  const referenceNames = files.references.map(({ name }) => name);
  if (error) return <Notice error>{error}</Notice>;
  if (cancelled)
    return (
      <Notice>
        {text.cancelled} <button onClick={() => void score(files, settings)}>{text.again}</button>
      </Notice>
    );
  if (!overview) return <Progress label={text.scoring} done={done || undefined} onCancel={cancelScoring} />;
  return (
    <>
      <div className="bleu-panels">
        <ScorePanel
          title={scoreText.title}
          bleu={overview.bleu}
          chrf={overview.chrf}
          settings={settings}
          scored={[
            [text.output, files.output!.name],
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
  const { files, refusal, run } = useCorpus();
  const missing =
    (!files.output && text.needOutput) || (files.references.length === 0 && text.needReferences);
  const isDue = !missing && !problem && !isRunOf(run, files, settings);
  useEffect(() => {
    if (isDue) void score(files, settings);
  }, [isDue, files, settings]);

  return (
    <>
      <SettingsBar link={link} />
      <CorpusFilesForm files={files} />
      <Notice error>{refusal}</Notice>
      <Notice>{missing}</Notice>
      {files === sampleFiles && <p className="note">{text.sample}</p>}
      {!problem && isRunOf(run, files, settings) && <Outcome run={run} />}
    </>
  );
}
