import { useEffect, useMemo, type ReactNode } from 'react';
import type { SentencePair } from '../../alignment/bitext';
import { traceByHand, type HandTrace } from '../../alignment/by-hand';
import { splitWords } from '../../alignment/pair-file';
import { presetGlosses } from '../../alignment/presets';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { useWordGlosses, type Gloss } from '../../state/glosses';
import { useLanguage } from '../../state/language';
import { useBounded, useLink, useLinked } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Player } from '../../ui/player';
import { NumberButton, NumberTable, Working } from './hand-numbers';
import { HandPairs, readCorpus, type TypedCorpus } from './hand-pairs';
import { sumOf } from './hand-sums';
import { LikelihoodCurve } from './likelihood-curve';

const ITERATIONS = 12;
/** The kind of number that each phase of an iteration computes. */
const PHASES = ['link', 'count', 'after'];
/** A link with one of these and no `step` was made where the page used to open: at the end of iteration 2. */
const UNSTEPPED = { parameters: ['hand', 'cell', 'solo', 'numbers'], step: 2 * PHASES.length - 1 };
/** The step that first needs each part. The first iteration's t is uniform, and its shares are all equal. */
const ARRIVALS = { working: 1, count: 1, after: 2, before: 3, pairs: 3, likelihood: 3 };
type Part = keyof typeof ARRIVALS;

function useStep(): [number, (step: number) => void] {
  const isStepless = useLink(({ parameters }) => !parameters.has('step'));
  const isReleased = useLink(({ parameters }) => UNSTEPPED.parameters.some((name) => parameters.has(name)));
  // The start goes into the link, so that choosing a number or sharing a figure does not leave it.
  useEffect(() => {
    if (isStepless && !isReleased) alignLink.change({ step: 0 }, 'replace');
  }, [isStepless, isReleased]);
  return useBounded(alignLink, 'step', isReleased ? UNSTEPPED.step : 0, 0, ITERATIONS * PHASES.length - 1);
}

/** A part is drawn from its step on, or earlier if the link asks for it, for one of its numbers, or for all. */
function useArrived(step: number, chosen: string | undefined): (part: Part) => boolean {
  const named = [...(useLinked(alignLink, 'solo')?.split(',') ?? []), useLinked(alignLink, 'numbers')];
  const all = useLinked(alignLink, 'tables');
  const kind = chosen?.split('.')[0];
  if (kind) named.push('working', kind === 'link' ? 'pairs' : kind);
  return (part) => all || step >= ARRIVALS[part] || named.includes(part);
}

function run(corpus: TypedCorpus): { sentences: SentencePair[]; trace?: HandTrace; error?: string } {
  const split = (text: string): string[] => splitWords(text.normalize('NFC'));
  const sentences = corpus.map(([source, target]) => ({
    sourceWords: split(source),
    targetWords: split(target),
  }));
  try {
    return { sentences, trace: traceByHand(sentences, ITERATIONS) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { sentences, error: error.message };
  }
}

/** The asked-for number if its phase has been reached, or else one of this phase about the first two words. */
function chooseNumber(asked: string | undefined, phase: number, trace: HandTrace): string[] {
  const [kind] = asked?.split('.') ?? [];
  const isReached = PHASES.indexOf(kind === 'total' ? 'count' : kind) <= phase;
  const usual = phase === 0 ? `link.${trace.iterations[0].pairs[0].pair}.0.1` : `${PHASES[phase]}.1.0`;
  return asked && isReached ? [asked, usual] : [usual];
}

export function HandView(): ReactNode {
  const text = messages.em;
  const parameter = useLinked(alignLink, 'hand');
  const corpus = useMemo(() => readCorpus(parameter), [parameter]);
  const language = useLanguage();
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the error is worded in the language
  const { sentences, trace, error } = useMemo(() => run(corpus), [corpus, language]);
  const words = useMemo(() => sentences.flatMap(({ sourceWords }) => sourceWords), [sentences]);
  const glosses = useWordGlosses(words, undefined, presetGlosses);
  const glossOf = (word: string): Gloss | undefined => glosses[words.indexOf(word)];
  const [step, setStep] = useStep();
  const [iteration, phase] = [Math.floor(step / PHASES.length), step % PHASES.length];
  const asked = useLinked(alignLink, 'cell');
  const state = trace && { sentences, trace, iteration };
  const selected = state && chooseNumber(asked, phase, state.trace).find((id) => sumOf(state, id));
  const now = trace?.iterations[iteration];
  const hasArrived = useArrived(step, selected === asked ? asked : undefined);

  const table = (
    kind: 'before' | 'count' | 'after',
    title: string,
    values: number[][],
    from: number,
  ): ReactNode => {
    if (!hasArrived(kind)) return null;
    const { rows, columns } = trace!;
    const headings = kind === 'count' ? [...columns, text.total] : columns;
    const cell = (row: number, column: number): ReactNode =>
      column < columns.length ? (
        <NumberButton
          id={`${kind}.${row}.${column}`}
          value={values[row][column]}
          shade={kind === 'count' ? 0 : values[row][column]}
          selected={selected}
        />
      ) : (
        <NumberButton id={`total.${row}.0`} value={now!.rowTotals[row]} selected={selected} />
      );
    return (
      <Panel
        id={kind}
        numbers={() => ({
          columns: [messages.figures.columns.source, ...headings],
          rows: rows.map((word, row) => [
            word ?? messages.align.null,
            ...values[row],
            ...(kind === 'count' ? [now!.rowTotals[row]] : []),
          ]),
        })}
        title={title}
        className={`hand-${kind}${phase === from ? ' current' : ''}`}
      >
        <NumberTable
          label={title}
          rows={rows}
          columns={headings}
          glossOf={glossOf}
          cell={phase < from ? undefined : cell}
        />
      </Panel>
    );
  };

  return (
    <>
      <Panel
        id="working"
        title={text.title}
        className="hand-top"
        controls={
          <Player
            main
            label={text.player}
            count={ITERATIONS * PHASES.length}
            step={step}
            onStep={setStep}
            caption={text.step(iteration + 1, text.phases[phase])}
          />
        }
      >
        <div className="hand-working">
          <div className="stack">
            <Notice error>{error}</Notice>
            <p data-caption="em">
              {step === 0 ? text.start : text.explanations[phase]}{' '}
              <span className="note screen-only desk-only">{step === 0 ? text.next : text.click}</span>
            </p>
            {state && hasArrived('working') && <Working sum={sumOf(state, selected!)!} />}
          </div>
          {trace && hasArrived('likelihood') && (
            <div className="hand-fit">
              <p>{text.fit}</p>
              <p className="note">
                {text.likelihood}{' '}
                <NumberButton id="likelihood" value={now!.logLikelihood} selected={selected} />
              </p>
              <LikelihoodCurve
                entries={[
                  { logLikelihood: {} },
                  ...trace.iterations.map((each) => ({ logLikelihood: { forward: each.logLikelihood } })),
                ]}
                marker={iteration + 1}
                height={104}
              />
            </div>
          )}
        </div>
      </Panel>
      <HandPairs
        className={phase === 0 ? 'current' : undefined}
        steps={now?.pairs}
        withTables={hasArrived('pairs')}
        selected={hasArrived('working') ? selected : undefined}
        {...{ corpus, sentences, glossOf }}
      />
      {now && (
        <div className="hand-tables">
          {table('before', text.before, now.before, -1)}
          {table('count', text.counts, now.counts, 1)}
          {table('after', text.after, now.after, 2)}
        </div>
      )}
    </>
  );
}
