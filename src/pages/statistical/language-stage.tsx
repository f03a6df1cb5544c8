import { useCallback, type ReactNode } from 'react';
import { range, sum } from '../../base/arrays';
import { WordChances } from '../../charts/statistical/word-chances';
import { messages } from '../../messages';
import { MAX_ORDER } from '../../statistical/language-model/ngram-counts';
import type { ScoredWords } from '../../statistical/word/views';
import { Segmented } from '../../ui/fields';
import { useBounded, useLinked, useSetting } from '../../state/link';
import { MAX_SEED, statisticalLink } from '../../state/links/statistical';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { Stats } from '../../ui/stats';
import type { WorkbenchHandle } from '../../services/statistical/workbench';
import { Meter } from '../shared/stage-strip';
import { useFoldedWords } from './fold';
import { wordNumbers } from './numbers';
import { TextBox } from './text-box';
import type { StageProps } from './use-workbench';
import { useAnswer, type Api } from './worker';

const SIDES = ['first', 'second'] as const;

const logProbabilityOf = ({ scores }: ScoredWords): number => sum(scores.map((word) => word.logProbability));

function compare([first, second]: ScoredWords[], order: number): string {
  const text = messages.statistical.language.verdicts;
  const gap = logProbabilityOf(first) - logProbabilityOf(second);
  if (Math.abs(gap) < 1e-9) return order === 1 ? text.blind : text.tie;
  return (gap > 0 ? text.first : text.second)(Math.abs(gap) / Math.LN10);
}

function Perplexities({ handle, order }: { handle: WorkbenchHandle; order: number }): ReactNode {
  const { language: text, columns } = messages.statistical;
  const {
    value: values = [],
    pending,
    error,
  } = useAnswer(useCallback((api: Api) => api.perplexities(handle), [handle]));
  return (
    <Panel
      id="perplexity"
      title={text.perplexityTitle}
      numbers={() => ({
        columns: [columns.order, text.perplexity],
        rows: values.map((value, index) => [index + 1, value]),
      })}
    >
      <div className="perplexities">
        {values.map((value, index) => (
          <div key={index} aria-current={index + 1 === order || undefined} data-order={index + 1}>
            <span>{text.gram(index + 1)}</span>
            <Meter share={value / Math.max(...values)} />
            <b>{text.perplexityValue(value)}</b>
          </div>
        ))}
      </div>
      <p className="note">{error ?? (values.length > 0 || pending ? text.perplexityNote : text.noTest)}</p>
    </Panel>
  );
}

function Samples({ handle, order }: { handle: WorkbenchHandle; order: number }): ReactNode {
  const text = messages.statistical.language;
  const [seed, setSeed] = useSetting(statisticalLink, 'seed', 'replace');
  const { latest: samples = [], pending } = useAnswer(
    useCallback((api: Api) => api.samples(handle, order, seed), [handle, order, seed]),
  );
  return (
    <Panel
      id="samples"
      title={text.samplesTitle}
      numbers={() => ({ columns: [text.sample], rows: samples.map((sample) => [sample]) })}
      controls={
        <button data-repeats data-testid="sample-again" onClick={() => setSeed((seed % MAX_SEED) + 1)}>
          {text.again}
        </button>
      }
    >
      <ul className="sampled" data-testid="samples" aria-busy={pending}>
        {samples.map((sample, index) => (
          <li key={index} className={sample ? 'target' : 'note'} dir="auto">
            {sample || messages.statistical.emptySentence}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Chances({ label, scored, order }: { label: string; scored: ScoredWords; order: number }): ReactNode {
  const [stretch, fold] = useFoldedWords(scored.words.length);
  return (
    <>
      {fold}
      <Scroller label={label}>{(width) => <WordChances {...{ scored, order, width, stretch }} />}</Scroller>
    </>
  );
}

export function LanguageStage({ handle, summary, view }: StageProps): ReactNode {
  const { language: text, score } = messages.statistical;
  const [order, setOrder] = useBounded(statisticalLink, 'order', summary.order, 1, MAX_ORDER);
  const first = useLinked(statisticalLink, 'first') ?? view.best.text;
  const second = useLinked(statisticalLink, 'second') ?? view.shuffled;
  const ask = useCallback(
    async (api: Api) => ({ order, scored: await api.words(handle, order, [first, second]) }),
    [handle, order, first, second],
  );
  const { latest, pending, error } = useAnswer(ask);
  const orders = Object.fromEntries(range(MAX_ORDER).map((index) => [index + 1, text.gram(index + 1)]));
  return (
    <div className="main-and-side">
      <Panel
        id="word-order"
        title={text.title}
        numbers={() => latest?.scored.map((scored, at) => wordNumbers(scored, text.sides[SIDES[at]])) ?? []}
        controls={
          <Segmented<string>
            label={text.order}
            value={String(order)}
            options={orders}
            onChange={(chosen) => setOrder(Number(chosen))}
          />
        }
      >
        <Notice error>{error}</Notice>
        <p aria-busy={pending} data-caption="orders">
          {latest && compare(latest.scored, latest.order)}
        </p>
        {SIDES.map((side, at) => {
          const scored = latest?.scored[at];
          const total = scored && logProbabilityOf(scored);
          return (
            <div key={side} className="stack scored-sentence" data-sentence={side}>
              <div className="toolbar">
                <TextBox
                  label={text.sides[side]}
                  testId={side}
                  value={[first, second][at]}
                  onSubmit={(typed) => statisticalLink.change({ [side]: typed })}
                />
                {scored && (
                  <Stats
                    items={[
                      { id: 'log-probability', label: text.logProbability, value: score(total!) },
                      {
                        id: 'perplexity',
                        label: text.perplexity,
                        value: text.perplexityValue(Math.exp(-total! / scored.scores.length)),
                      },
                    ]}
                  />
                )}
              </div>
              <div className="stack" aria-busy={pending}>
                {scored && (
                  <Chances label={text.figureOf(text.sides[side])} scored={scored} order={latest.order} />
                )}
              </div>
            </div>
          );
        })}
        <p className="note">{text.legend}</p>
      </Panel>
      <div className="page">
        <Perplexities {...{ handle, order }} />
        <Samples {...{ handle, order }} />
      </div>
    </div>
  );
}
