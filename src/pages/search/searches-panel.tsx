import { useCallback, useEffect, type ReactNode } from 'react';
import { messages } from '../../messages';
import type { SearchReport } from '../../neural/search-report';
import type { ExhaustiveResult } from '../../search/exhaustive';
import { ranked, tokensTo, type SearchTrace } from '../../search/trace';
import { isSameText } from '../../search/wording';
import type { FigureTable } from '../../ui/figure-numbers';
import { inference, useInference, type Inference } from '../../state/inference';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { Scroller } from '../../ui/scroller';
import type { ModelHandle } from '../../services/inference/models';
import type { Context } from '../../state/job';
import { useLinked } from '../../state/link';
import { searchLink } from '../../state/links/search';
import { Output } from './output';

type Found = Omit<ExhaustiveResult, 'complete'> & { text: string };

function stopExhaustive(): void {
  // A worker that has been stopped has no search to stop.
  inference.call((api) => api.stopExhaustive()).catch(() => undefined);
}

/** A beam's best finished sentence by raw score. */
function foundBy(trace: SearchTrace, textOf: (id: number) => string): Found {
  const [{ id, score, fate }] = ranked(trace, false);
  const best = fate === 'finished' ? { tokens: tokensTo(trace, id), score } : undefined;
  return { best, text: textOf(id), expansions: trace.expansions };
}

const agree = (one: Found, other: Found): boolean => one.best?.tokens.join() === other.best?.tokens.join();

function conclusion(exhaustive: Found & ExhaustiveResult, beam: Found, budget: number): string {
  const text = messages.search.searches;
  if (!exhaustive.complete) return exhaustive.expansions < budget ? text.stopped : text.ranOut(budget);
  if (!exhaustive.best) return text.noneFinishes;
  if (agree(exhaustive, beam)) return text.optimal;
  if (beam.best && isSameText(exhaustive.text, beam.text)) return text.respelt;
  return exhaustive.best.tokens.length === 1 ? text.empty : text.missed;
}

function Row({
  id,
  name,
  found,
  optimum,
}: {
  id: string;
  name: string;
  found: Found;
  optimum?: Found;
}): ReactNode {
  const { searches: text, score } = messages.search;
  const isBest = found.best && optimum && agree(found, optimum);
  return (
    <tr data-search={id}>
      <th scope="row">{name}</th>
      <td>{found.best ? <Output text={found.text} /> : <span className="note">{text.none}</span>}</td>
      <td className="number" data-best={isBest || undefined}>
        <span data-score="raw">{found.best && score(found.best.score, 3)}</span>
        <span className="place">{isBest && text.best}</span>
      </td>
      <td className="number" data-nodes>
        {messages.ui.count(found.expansions)}
      </td>
    </tr>
  );
}

/** Greedy, beam and exhaustive search side by side. */
export function SearchesPanel({ model, report }: { model: ModelHandle; report: SearchReport }): ReactNode {
  const text = messages.search.searches;
  const { sentence, settings } = report;
  const { stepLimit } = settings;
  const budget = useLinked(searchLink, 'budget');
  const ask = useCallback(
    (api: Inference, { report }: Context<number>) =>
      api.searchExhaustively(model, sentence, { stepLimit, budget }, report),
    [model, sentence, stepLimit, budget],
  );
  const { value: exhaustive, error, progress = 0 } = useInference(ask);
  useEffect(() => stopExhaustive, []);

  const greedy = foundBy(report.greedy, () => report.greedyText);
  const beam = foundBy(report.beam, (id) => report.texts.get(id)!);
  const optimum = exhaustive?.complete ? exhaustive : undefined;
  const numbers = (): FigureTable => ({
    columns: [text.search, text.output, messages.search.finalists.raw, text.nodes],
    rows: [greedy, beam, ...(exhaustive ? [exhaustive] : [])].map((found, at) => [
      [text.greedy, text.beam(settings.width), optimum ? text.exhaustive : text.soFar(text.exhaustive)][at],
      ...[found.best ? found.text : text.none, found.best?.score, found.expansions],
    ]),
  });
  return (
    <Panel id="searches" numbers={numbers} title={text.title}>
      <Notice error>{error}</Notice>
      <Scroller label={text.title}>
        <table className="search-table" data-table="searches">
          <thead>
            <tr>
              <th>{text.search}</th>
              <th>{text.output}</th>
              <th className="number">{messages.search.finalists.raw}</th>
              <th className="number">{text.nodes}</th>
            </tr>
          </thead>
          <tbody>
            <Row id="greedy" name={text.greedy} found={greedy} optimum={optimum} />
            <Row id="beam" name={text.beam(settings.width)} found={beam} optimum={optimum} />
            {exhaustive && (
              <Row id="exhaustive" name={text.exhaustive} found={exhaustive} optimum={optimum} />
            )}
            {!exhaustive && !error && (
              <tr>
                <th scope="row">{text.exhaustive}</th>
                <td colSpan={3}>
                  <Progress
                    label={text.running(progress)}
                    done={progress / budget}
                    onCancel={stopExhaustive}
                  />
                </td>
              </tr>
            )}
          </tbody>
        </table>
      </Scroller>
      <p data-caption="searches">{exhaustive && conclusion(exhaustive, beam, budget)}</p>
      <p className="note">{text.method}</p>
    </Panel>
  );
}
