import type { ReactNode } from 'react';
import type { SentencePair } from '../../alignment/bitext';
import { BY_HAND_LIMITS, type PairStep } from '../../alignment/by-hand';
import { handCorpus } from '../../alignment/presets';
import { z } from '../../base/zod';
import { AlignmentLinks, type DrawnLink } from '../../charts/alignment/alignment-links';
import { messages } from '../../messages';
import { SideOfFigure } from '../../ui/figure-numbers';
import { Icon } from '../../ui/icon';
import { CheckField } from '../../ui/fields';
import type { Gloss } from '../../state/glosses';
import { returnTo, useSetting } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { offerUndo } from '../../state/undo';
import { useMore } from '../shared/use-more';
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
  /** Without its table, a pair shows the one share that all its links have in the first iteration. */
  withTables: boolean;
  glossOf(word: string): Gloss | undefined;
}

function Posteriors({
  pair,
  step,
  selected,
  withTables,
  glossOf,
}: Pick<Props, 'selected' | 'withTables' | 'glossOf'> & { pair: SentencePair; step: PairStep }): ReactNode {
  const text = messages.em;
  const name = text.terms.pair(step.pair + 1);
  // A word's posteriors start with NULL's.
  const links = step.words.flatMap(({ posteriors }, target) =>
    posteriors.map((weight, at): DrawnLink => ({ link: [at - 1, target], look: 'plain', weight })),
  );
  const share = (source: number, target: number): ReactNode => {
    const value = step.words[target].posteriors[source];
    return (
      <NumberButton id={`link.${step.pair}.${target}.${source}`} shade={value} {...{ value, selected }} />
    );
  };
  const drawn = withTables ? { span: 38 } : { span: 96, glosses: pair.sourceWords.map(glossOf) };
  return (
    <SideOfFigure value={name}>
      <Scroller label={messages.align.charts.links}>
        {(width) => <AlignmentLinks nulls={['source']} {...{ ...drawn, pair, links, width }} />}
      </Scroller>
      {withTables ? (
        <NumberTable
          label={name}
          rows={[null, ...pair.sourceWords]}
          columns={pair.targetWords}
          glossOf={glossOf}
          cell={share}
        />
      ) : (
        <p className="note equal-share">
          {text.equalShare} {share(1, 0)}
        </p>
      )}
    </SideOfFigure>
  );
}

/** Each pair with its links. Behind More, the pairs can be edited. */
export function HandPairs({
  corpus,
  sentences,
  steps,
  className,
  ...shared
}: Props & { className?: string }): ReactNode {
  const text = messages.em;
  const more = useMore(alignLink, 'hand', 'tables');
  const [allTables, setAllTables] = useSetting(alignLink, 'tables', 'replace');
  const remove = (index: number): void => {
    write(corpus.toSpliced(index, 1));
    offerUndo(
      () => messages.em.removed(index + 1),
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
          {more.shows('hand') && (
            <>
              <span className="note screen-only">{text.spaces}</span>
              <button
                disabled={corpus.length >= BY_HAND_LIMITS.pairs}
                onClick={() => write([...corpus, ['', '']])}
              >
                <Icon name="plus" />
                {text.add}
              </button>
            </>
          )}
          {more.shows('tables') && (
            <CheckField label={text.allTables} value={allTables} onChange={setAllTables} />
          )}
          {more.button}
        </>
      }
    >
      <div className="hand-pairs">
        {corpus.map((sides, index) => {
          const step = steps?.find(({ pair }) => pair === index);
          return (
            <div key={index} className="stack">
              {more.shows('hand') && (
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
              )}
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
