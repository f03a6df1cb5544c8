import type { ReactNode } from 'react';
import { WordPieces, type Piece } from '../../charts/data/word-pieces';
import type { Side } from '../../corpus/corpus';
import { messages } from '../../messages';
import { mergedPiece, withoutMarker } from '../../text/bpe';
import type { BpeStep } from '../../text/bpe-trace';
import type { Cutting } from '../../text/survey';
import type { Glosses } from '../../state/glosses';
import { useBounded } from '../../state/link';
import { dataLink } from '../../state/links/data';
import { Numbers } from '../../ui/figure-numbers';
import { Panel } from '../../ui/panel';
import { Player } from '../../ui/player';
import { Scroller } from '../../ui/scroller';

interface Props {
  cutting: Cutting;
  side: Side;
  glosses: Glosses;
}

function piecesOf({ words, merge }: BpeStep): Piece[][] {
  const made = merge && mergedPiece(merge.left, merge.right);
  return words.map((pieces) =>
    pieces.map((piece) => ({ text: withoutMarker(piece), fresh: piece === made })),
  );
}

/** Scrolls the list alone: `scrollIntoView` would move the page too. */
function keepInList(button: HTMLElement | null): void {
  const list = button?.parentElement;
  if (list) list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
}

function Merges({ cutting: { steps, mergeCount, kinds }, side, glosses }: Props): ReactNode {
  const text = messages.data.merges;
  const last = steps.length - 1;
  const [step, setStep] = useBounded(dataLink, 'merge', last, 0, last);
  const merges = steps.slice(1).map(({ merge }) => ({
    ...merge!,
    left: withoutMarker(merge!.left),
    right: withoutMarker(merge!.right),
  }));
  const { tokens } = kinds.find(({ kind }) => kind === 'bpe')!;
  const isFinal =
    steps[last].words.flat().map(withoutMarker).join(' ') ===
    tokens.map((token) => token.text.toLowerCase()).join(' ');
  return (
    <>
      <WordPieces words={piecesOf(steps[step])} {...{ side, glosses }} large />
      <Numbers
        of={() => ({
          title: text.list,
          columns: [text.player, ...text.columns, messages.figures.columns.count],
          rows: merges.map(({ rank, left, right, count }) => [rank + 1, left, right, count]),
        })}
      />
      <p className="merge-caption" data-merge-caption>
        {step ? text.caption(merges[step - 1], mergeCount) : last ? text.start : text.nothing}{' '}
        {step === last && !isFinal && text.outsideVocabulary}
      </p>
      <Player
        main
        label={text.player}
        count={steps.length}
        step={step}
        onStep={setStep}
        caption={text.step(step, last)}
        stepMs={1100}
      />
      {last > 0 && (
        <Scroller label={text.list} className="merge-list">
          {merges.map(({ left, right, rank }, index) => (
            <button
              key={index}
              ref={index + 1 === step ? keepInList : undefined}
              aria-pressed={index + 1 === step}
              data-done={index < step}
              onClick={() => setStep(index + 1)}
            >
              <span className="note">{messages.ui.count(rank + 1)}</span>
              <bdi>{text.sum(left, right)}</bdi>
            </button>
          ))}
        </Scroller>
      )}
    </>
  );
}

export function MergesPanel({
  cutting,
  pending,
  ...props
}: Omit<Props, 'cutting'> & { cutting?: Cutting; pending: boolean }): ReactNode {
  const text = messages.data.merges;
  return (
    <Panel id="merges" title={text.title} className="merges-panel">
      <p className="note">{text.intro}</p>
      <div className="stack" aria-busy={pending}>
        {cutting && <Merges cutting={cutting} {...props} />}
      </div>
    </Panel>
  );
}
