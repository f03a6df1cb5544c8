import type { ReactNode } from 'react';
import type { SentencePair } from '../../alignment/bitext';
import { BY_HAND_LIMITS, type PairStep } from '../../alignment/by-hand';
import { handCorpus } from '../../alignment/presets';
import { z } from '../../base/zod';
import { AlignmentLinks, type DrawnLink } from '../../charts/alignment/alignment-links';
import { messages } from '../../messages';
import { SideOfFigure } from '../../ui/figure-numbers';
import { Icon } from '../../ui/icon';
import { returnTo } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { offerUndo } from '../../state/undo';
import { NumberButton, NumberTable } from './hand-numbers';
import { parseParameter } from './link-text';

export type TypedCorpus = [source: string, target: string][];

const LONGEST_SIDE = 200;
const side = z.string().max(LONGEST_SIDE);
const corpusSchema = z
  .array(z.tuple([side, side]))
  .min(1)
  .max(BY_HAND_LIMITS.pairs);

export const readCorpus = (json: string | undefined): TypedCorpus =>
  parseParameter(json, corpusSchema) ?? handCorpus;

const write = (corpus: TypedCorpus): void => alignLink.change({ hand: JSON.stringify(corpus) }, 'replace');

interface Props {
  corpus: TypedCorpus;
  sentences: SentencePair[];
  /** Undefined while the corpus cannot be used. */
  steps?: PairStep[];
  selected?: string;
  glossOf(word: string): string;
}

function Posteriors({
  pair,
  step,
  selected,
  glossOf,
}: Pick<Props, 'selected' | 'glossOf'> & { pair: SentencePair; step: PairStep }): ReactNode {
  const { charts, hand } = messages.align;
  // A word's posteriors start with NULL's.
  const links = step.words.flatMap(({ posteriors }, target) =>
    posteriors.map((weight, at): DrawnLink => ({ link: [at - 1, target], look: 'plain', weight })),
  );
  return (
    <SideOfFigure value={hand.terms.pair(step.pair + 1)}>
      <Scroller label={charts.links}>
        {(width) => <AlignmentLinks nulls={['source']} span={38} {...{ pair, links, width }} />}
      </Scroller>
      <NumberTable
        label={hand.terms.pair(step.pair + 1)}
        rows={[null, ...pair.sourceWords]}
        columns={pair.targetWords}
        glossOf={glossOf}
        cell={(source, target) => {
          const value = step.words[target].posteriors[source];
          return (
            <NumberButton
              id={`link.${step.pair}.${target}.${source}`}
              shade={value}
              {...{ value, selected }}
            />
          );
        }}
      />
    </SideOfFigure>
  );
}

/** The corpus, to edit, with each pair's link posteriors under it. */
export function HandPairs({
  corpus,
  sentences,
  steps,
  className,
  ...shared
}: Props & { className?: string }): ReactNode {
  const text = messages.align.hand;
  const remove = (index: number): void => {
    write(corpus.toSpliced(index, 1));
    offerUndo(
      () => messages.align.hand.removed(index + 1),
      () => {
        const now = readCorpus(alignLink.read(returnTo(alignLink.path)).hand);
        if (now.length < BY_HAND_LIMITS.pairs) write(now.toSpliced(index, 0, corpus[index]));
      },
    );
  };
  return (
    <Panel
      id="pairs"
      title={text.pairs}
      className={className}
      controls={
        <>
          <span className="note">{text.spaces}</span>
          <button
            disabled={corpus.length >= BY_HAND_LIMITS.pairs}
            onClick={() => write([...corpus, ['', '']])}
          >
            <Icon name="plus" />
            {text.add}
          </button>
        </>
      }
    >
      <div className="hand-pairs">
        {corpus.map((sides, index) => {
          const step = steps?.find(({ pair }) => pair === index);
          return (
            <div key={index} className="stack">
              <div className="hand-inputs">
                {[text.source, text.target].map((label, side) => (
                  <input
                    key={side}
                    type="text"
                    dir="auto"
                    spellCheck={false}
                    aria-label={label(index + 1)}
                    maxLength={LONGEST_SIDE}
                    value={sides[side]}
                    onChange={({ target }) =>
                      write(corpus.with(index, sides.with(side, target.value) as TypedCorpus[number]))
                    }
                  />
                ))}
                <button
                  className="icon-only quiet"
                  aria-label={text.remove(index + 1)}
                  disabled={corpus.length < 2}
                  onClick={() => remove(index)}
                >
                  <Icon name="close" />
                </button>
              </div>
              {step ? (
                <Posteriors pair={sentences[index]} step={step} {...shared} />
              ) : (
                steps && <p className="note">{text.skipped}</p>
              )}
            </div>
          );
        })}
      </div>
    </Panel>
  );
}
