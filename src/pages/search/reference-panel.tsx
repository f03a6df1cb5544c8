import type { ReactNode } from 'react';
import { pruneFrame } from '../../charts/beam-tree/tree';
import { tokenLabel } from '../../charts/token-layout';
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import type { ScoredReference, SearchReport } from '../../neural/search-report';
import { judgeReference, type Verdict } from '../../search/verdict';
import { compareWording } from '../../search/wording';
import { CheckField } from '../../ui/fields';
import { Numbers, type FigureTable } from '../../ui/figure-numbers';
import { LineInput } from '../../ui/line-input';
import { useSetting } from '../../state/link';
import { searchLink } from '../../state/links/search';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import type { Result } from '../../state/job';
import { typedReference } from '../../state/sentence';
import { useDraft } from '../../ui/use-draft';

interface Judged {
  report: SearchReport;
  scored: ScoredReference;
  texts: Record<'reference' | 'output', string>;
  verdict: Verdict;
}

function explainVerdict({ report: { beam, settings }, scored: { tokens }, texts, verdict }: Judged): string {
  const text = messages.search.reference;
  const { kind, referenceScore, outputScore, departure } = verdict;
  if (kind === 'found') return departure || referenceScore !== outputScore ? text.respelt : text.found;
  if (kind === 'tooLong') return text.tooLong(tokens.length, settings.stepLimit);
  if (kind === 'impossible')
    return text.impossible([...new Set(tokens.filter(({ unknown }) => unknown).map((token) => token.text))]);
  if (beam.nodes[beam.winner].fate !== 'finished') return text.cutOff;
  const scores = text.scores(referenceScore, outputScore, settings.normalize);
  if (kind === 'sameWords')
    return `${text.sameWords(compareWording(texts.output, texts.reference)!)} ${text.oneOfMany} ${scores}`;
  return `${scores} ${text[kind]} ${text.oneOfMany}`;
}

function explainDeparture({ scored: { tokens, steps }, verdict: { kind, departure } }: Judged): string {
  const text = messages.search.reference;
  if (kind === 'found') return '';
  if (!departure) return text.stayed;
  const { step, how } = departure;
  if (tokens[step - 1].unknown) return text.leftAtUnknown(step);
  return text.departures[how](step, tokenLabel(tokens, step - 1), steps[step - 1].rank);
}

function Steps({ scored: { tokens, steps }, verdict: { cutoffs, departure } }: Judged): ReactNode {
  const { reference: text, score } = messages.search;
  const logProbabilities = steps.map(({ logProbability }) => logProbability);
  const firstOut = departure ? departure.step + Number(departure.how === 'stopped') : Infinity;
  const row = (name: keyof typeof text.rows, cell: (index: number) => string): ReactNode => (
    <tr data-row={name}>
      <th scope="row">{text.rows[name]}</th>
      {steps.map((_, index) => (
        <td
          key={index}
          data-out={index + 1 >= firstOut || undefined}
          data-leaves={index + 1 === firstOut || undefined}
        >
          {cell(index)}
        </td>
      ))}
    </tr>
  );
  return (
    <Scroller label={text.table}>
      <Numbers
        of={() => ({
          title: text.table,
          columns: (['step', 'token', 'logProbability', 'score', 'cutoff'] as const).map(
            (name) => text.rows[name],
          ),
          rows: logProbabilities.map((value, index) => [
            index + 1,
            tokenLabel(tokens, index),
            value,
            sum(logProbabilities.slice(0, index + 1)),
            cutoffs[index],
          ]),
        })}
      />
      <table className="reference-steps" data-table="reference">
        <tbody>
          {row('step', (index) => String(index + 1))}
          {row('token', (index) => tokenLabel(tokens, index))}
          {row('logProbability', (index) => score(logProbabilities[index]))}
          {row('score', (index) => score(sum(logProbabilities.slice(0, index + 1))))}
          {row('cutoff', (index) => (index < cutoffs.length ? score(cutoffs[index]) : ''))}
        </tbody>
      </table>
    </Scroller>
  );
}

function showStep(step: number): void {
  searchLink.change({ frame: pruneFrame(step), node: undefined, 'reference-path': true }, 'replace');
  document.querySelector('.tree-panel')!.scrollIntoView({ block: 'nearest' });
}

function verdictNumbers({ report, texts, verdict }: Judged): FigureTable {
  const { reference: text, settings } = messages.search;
  const { columns } = messages.figures;
  return {
    title: text.verdicts[verdict.kind],
    columns: [
      columns.kind,
      columns.target,
      settings.scores[report.settings.normalize ? 'normalized' : 'raw'],
    ],
    rows: (['reference', 'output'] as const).map((side) => [
      columns[side],
      texts[side],
      verdict[`${side}Score`],
    ]),
  };
}

function Judgement({
  report,
  scored,
  reference,
}: Pick<Judged, 'report' | 'scored'> & { reference: string }): ReactNode {
  const text = messages.search.reference;
  const texts = { reference, output: report.texts.get(report.beam.winner)! };
  const verdict = judgeReference(report.beam, scored.steps, report.settings, texts);
  const judged = { report, scored, texts, verdict };
  const { kind, departure } = verdict;
  const [laid, setLaid] = useSetting(searchLink, 'reference-path', 'replace');
  return (
    <>
      <p data-verdict={kind} data-departure={departure?.step}>
        <b>{text.verdicts[kind]}</b> {explainVerdict(judged)} {explainDeparture(judged)}
      </p>
      <Steps {...judged} />
      <Numbers of={() => verdictNumbers(judged)} />
      <div className="row">
        <CheckField label={text.overlay} value={laid} onChange={setLaid} />
        {departure && (
          <button onClick={() => showStep(departure.step)}>{text.showStep(departure.step)}</button>
        )}
      </div>
    </>
  );
}

interface Props {
  report: SearchReport;
  reference: string;
  scored: Result<ScoredReference>;
}

/** Scores a reference, and says whether the search or the model is why it was not written. */
export function ReferencePanel({ report, reference, scored }: Props): ReactNode {
  const text = messages.search.reference;
  const [shown, setDraft] = useDraft(reference);
  const submit = (): void => {
    searchLink.change(typedReference(report.sentence, shown));
    setDraft(undefined);
  };
  return (
    <Panel id="reference" title={text.title}>
      <div className="reference-form" data-control="reference">
        <LineInput
          aria-label={text.label}
          placeholder={text.placeholder}
          value={shown}
          onChange={setDraft}
          onEnter={submit}
        />
        <button onClick={submit}>{text.submit}</button>
      </div>
      <Notice error>{scored.error}</Notice>
      {scored.value ? (
        <Judgement {...{ report, reference }} scored={scored.value} />
      ) : (
        <p className="note">{text.hint}</p>
      )}
    </Panel>
  );
}
