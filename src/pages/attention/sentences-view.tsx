import { useMemo, type ReactNode } from 'react';
import { glossLabel } from '../../charts/token-layout';
import { generatedNames } from '../../corpus/generated/names';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import type { Phrase } from '../../neural/inspect/concordance';
import type { OwnSummary } from '../../neural/summary';
import { wordsOf } from '../../text/word-spans';
import { generatedSource, storedSource, useCorpusSource } from '../../state/corpus';
import { NumberField } from '../../ui/fields';
import type { WordFocus } from '../../state/focus';
import { useItems } from '../../state/library';
import { useBounded, useLinked } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { Panel } from '../../ui/panel';
import { trainLink } from '../../state/links/train';
import type { Inspection } from './inspection';
import { Occurrences } from './occurrences';

/** The corpus that a model may have been trained on: the generated one that it names, or else the user's files. */
function useTrainingSource({ record }: OwnSummary): CorpusSource | undefined {
  const stored = useItems('corpus');
  const current = useCorpusSource();
  const name = generatedNames.find((candidate) => candidate === record.corpus.generator);
  if (name) return generatedSource(name);
  const item = stored.find((corpus) => corpus.name === record.corpus.name);
  if (item) return storedSource(item);
  return current.kind === 'files' ? current : undefined;
}

function TrainingSentences({
  trace,
  summary,
  selected,
  control,
  glosses,
}: Inspection & { summary: OwnSummary }): ReactNode {
  const text = messages.attention.sentences;
  const { side } = selected;
  const words = { source: wordsOf(trace.source), target: wordsOf(trace.target) };
  // END is no word, so it stands for the last one.
  const first = Math.max(0, Math.min(selected.word, words[side].length - 1));
  const most = Math.max(1, words[side].length - first);
  const [length, setLength] = useBounded(attentionLink, 'span', 1, 1, most);
  const spelled = words[side]
    .slice(first, first + length)
    .map((word) => word.text)
    .join('\n');
  const { kind } = summary.settings[`${side}Tokenizer`];
  const script = summary.scripts[side];
  const phrase = useMemo(
    (): Phrase => ({ side, words: spelled.split('\n'), cutting: { kind, script } }),
    [side, spelled, kind, script],
  );

  const { corpus } = summary.record;
  const training = useTrainingSource(summary);
  const current = useCorpusSource();
  const borrows = useLinked(attentionLink, 'borrow');
  const source = training ?? (borrows ? current : undefined);

  const pick = (at: WordFocus, extend: boolean): void => {
    const from = extend && at.side === side ? first : at.word;
    control.pin({ side: at.side, word: Math.min(from, at.word) });
    setLength(Math.abs(at.word - from) + 1);
  };
  const wordButtons = (row: WordFocus['side']): ReactNode => (
    <div className="word-buttons phrase" role="group" aria-label={text.sides[row]}>
      {words[row].map(({ text: label, unknown }, word) => (
        <button
          key={word}
          aria-pressed={row === side && word >= first && word < first + length}
          onClick={({ shiftKey }) => pick({ side: row, word }, shiftKey)}
        >
          <bdi className={row}>{label}</bdi>
          {row === 'source' && <span className="note">{glossLabel(unknown, glosses[word])}</span>}
        </button>
      ))}
    </div>
  );
  return (
    <Panel id="sentences" title={text.title}>
      <p className="note">{text.hint}</p>
      <div className="toolbar">
        <div className="stack">
          {wordButtons('source')}
          {wordButtons('target')}
        </div>
        <NumberField label={text.length} value={length} min={1} max={most} onChange={setLength} />
      </div>
      {!training && (
        <Notice>
          {text.notLoaded(corpus.name, corpus.pairs)}{' '}
          <PageLink to={trainLink}>{messages.attention.pair.train}</PageLink>.
        </Notice>
      )}
      {!source && current.kind === 'generated' && (
        <div className="row">
          <button className="wraps" onClick={() => attentionLink.change({ borrow: true })}>
            {text.borrow(messages.generated.names[current.name])}
          </button>
        </div>
      )}
      {source && spelled && <Occurrences {...{ source, phrase }} trainedOn={corpus} />}
    </Panel>
  );
}

export function SentencesView(inspection: Inspection): ReactNode {
  if (inspection.summary.record)
    return <TrainingSentences {...inspection} summary={inspection.summary as OwnSummary} />;
  return (
    <Panel id="sentences" title={messages.attention.sentences.title}>
      <p className="note">{messages.checkpoint.noSentences}</p>
    </Panel>
  );
}
