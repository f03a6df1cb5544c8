/** One sentence under each tokeniser, and under BPE merge by merge. */
import { useCallback, type ReactNode } from 'react';
import { WordPieces, type Piece } from '../../charts/data/word-pieces';
import type { Side } from '../../corpus/corpus';
import { generatorOf, type CorpusSource, type CorpusSummary } from '../../corpus/source';
import { messages } from '../../messages';
import { dominantScript } from '../../text/script';
import type { Cutting } from '../../text/survey';
import type { Token } from '../../text/tokenizer-data';
import { wordsOf } from '../../text/word-spans';
import { Segmented } from '../../ui/fields';
import { useGlosses, type Glosses } from '../../state/glosses';
import { LineInput } from '../../ui/line-input';
import { useLinked } from '../../state/link';
import { dataLink } from '../../state/links/data';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { useResult } from '../../state/job';
import { useDraft } from '../../ui/use-draft';
import { explorer } from './explorer';
import { MergesPanel } from './merges-panel';

const LONGEST_SENTENCE = 600;

const choose = (side: Side, text?: string): void => dataLink.change({ side, text }, 'replace');

export function showTokens(side: Side, sentence: string): void {
  choose(side, sentence);
  document.querySelector('.tokens-panel')?.scrollIntoView({ block: 'nearest' });
}

function piecesByWord(tokens: Token[]): Piece[][] {
  return wordsOf(tokens).map(({ first, pieces }) => tokens.slice(first, first + pieces));
}

function Tokenizers({
  cutting,
  side,
  glosses,
}: {
  cutting: Cutting;
  side: Side;
  glosses: Glosses;
}): ReactNode {
  const text = messages.data.tokens;
  return cutting.kinds.map(({ kind, tokens, ...figures }) => (
    <div key={kind} className="tokenizer" data-kind={kind}>
      <p>
        <b>{text.kinds[kind](tokens.length)}</b> <span className="note">{text.figures(figures)}</span>
      </p>
      <WordPieces
        words={kind === 'characters' ? [tokens] : piecesByWord(tokens)}
        side={side}
        title={text.kinds[kind](tokens.length)}
        glosses={kind === 'words' ? glosses : undefined}
      />
    </div>
  ));
}

function SentenceBox({ sentence, onSubmit }: { sentence: string; onSubmit(text: string): void }): ReactNode {
  const text = messages.data.tokens;
  const [typed, setDraft] = useDraft(sentence);
  return (
    <div className="row sentence-box">
      <LineInput
        aria-label={text.sentence}
        value={typed}
        maxLength={LONGEST_SENTENCE}
        onChange={setDraft}
        onEnter={() => onSubmit(typed)}
      />
      <button onClick={() => onSubmit(typed)}>{text.submit}</button>
    </div>
  );
}

export function TokenPanels({
  source,
  summary,
}: {
  source: CorpusSource;
  summary: CorpusSummary;
}): ReactNode {
  const text = messages.data.tokens;
  const side = useLinked(dataLink, 'side');
  const size = useLinked(dataLink, 'size');
  // The sentence that follows the user from page to page, if it could be of this language.
  const carried = useLinked(dataLink, 'sentence');
  const suits = carried && side === 'source' && dominantScript(carried) === summary.scripts.source;
  const sentence = (useLinked(dataLink, 'text') ?? (suits ? carried : summary.examples[0][side])).slice(
    0,
    LONGEST_SENTENCE,
  );

  const { latest, pending, error } = useResult(
    useCallback(
      async () => ({ side, cutting: await explorer.call((api) => api.cut(source, side, sentence, size)) }),
      [source, side, sentence, size],
    ),
  );
  const words =
    latest?.side === 'source' ? latest.cutting.kinds.find(({ kind }) => kind === 'words')?.tokens : undefined;
  const glosses = useGlosses(words, {
    record: { corpus: { generator: generatorOf(source) } },
  });
  return (
    <div className="columns">
      <Panel
        id="tokens"
        title={text.title}
        className="tokens-panel"
        controls={
          <Segmented
            label={text.side}
            value={side}
            options={messages.data.sides}
            onChange={(next) => choose(next)}
          />
        }
      >
        <SentenceBox sentence={sentence} onSubmit={(typed) => choose(side, typed.trim() || undefined)} />
        <Notice error>{error}</Notice>
        {!latest && !error && <Progress label={text.learning} />}
        {latest && (
          <div className="stack" aria-busy={pending}>
            <Tokenizers {...latest} glosses={glosses} />
            <div className="legend">
              <span>
                <span className="unknown-swatch" />
                {text.unknown}
              </span>
            </div>
          </div>
        )}
      </Panel>
      <MergesPanel cutting={latest?.cutting} side={latest?.side ?? side} {...{ glosses, pending }} />
    </div>
  );
}
