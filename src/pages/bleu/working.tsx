/** The formulas of BLEU and chrF, with this result's numbers in them. */
import { Fragment, type ReactNode } from 'react';
import { range } from '../../base/arrays';
import { messages } from '../../messages';
import type { BleuScore, OrderScore } from '../../metrics/bleu-score';
import type { ChrfResult } from '../../metrics/chrf';
import { Formula, inRole } from '../../ui/formula';
import { Scroller } from '../../ui/scroller';

const LARGEST_DENOMINATOR = 8;

function decimal(value: number, places = 4): string {
  if (Number.isInteger(value)) return `${value}`;
  return messages.bleu.decimals(value, places).replace(/e−(\d+)/, ' \\times 10^{-$1}');
}

/** ⅓ rather than 0.3333. */
function weightTex(weight: number): string {
  const denominator = range(LARGEST_DENOMINATOR + 1).find(
    (tried) => tried > 1 && Math.abs(weight * tried - Math.round(weight * tried)) < 1e-9,
  );
  if (!denominator || weight === 1) return `${Number(weight.toFixed(4))}`;
  return `\\tfrac{${Math.round(weight * denominator)}}{${denominator}}`;
}

export function precisionTex({ smoothed: { numerator, denominator } }: OrderScore): string {
  return inRole('kept', denominator === 0 ? '0' : `\\dfrac{${numerator}}{${denominator}}`);
}

function PenaltyWorking({ bleu }: { bleu: BleuScore }): ReactNode {
  const { candidateLength, referenceLength, brevityPenalty } = bleu;
  const ratio = `${referenceLength}/${inRole('target', `${candidateLength}`)}`;
  const steps =
    candidateLength >= referenceLength
      ? '1 \\quad (c \\ge r)'
      : candidateLength === 0
        ? '0 \\quad (c = 0)'
        : `\\exp(1 - r/c) = \\exp(1 - ${ratio}) = ${decimal(brevityPenalty)}`;
  return <Formula tex={`\\mathrm{BP} = ${steps}`} />;
}

interface BleuProps {
  bleu: BleuScore;
  selected?: number;
  /** Makes each term lead to its n-grams. */
  onSelect?(order: number): void;
}

export function BleuWorking({ bleu, selected, onSelect }: BleuProps): ReactNode {
  const penalty = decimal(bleu.brevityPenalty);
  const terms = bleu.orders.filter(({ weight }) => weight > 0);
  return (
    <div className="bleu-working">
      <PenaltyWorking bleu={bleu} />
      <Formula tex={'\\mathrm{BLEU} = \\mathrm{BP} \\cdot \\exp(\\sum_n \\lambda_n \\ln p_n)'} />
      <div className="bleu-terms">
        <Formula tex={`{} = ${penalty} \\cdot \\exp\\Big(`} />
        {terms.map((term, index) => {
          const formula = <Formula tex={`${weightTex(term.weight)} \\ln ${precisionTex(term)}`} />;
          return (
            <Fragment key={term.order}>
              {index > 0 && <Formula tex="+" />}
              {onSelect ? (
                <button
                  className="quiet"
                  title={messages.bleu.score.term(term.order)}
                  aria-label={messages.bleu.score.term(term.order)}
                  aria-pressed={term.order === selected}
                  onClick={() => onSelect(term.order)}
                >
                  {formula}
                </button>
              ) : (
                formula
              )}
            </Fragment>
          );
        })}
        <Formula tex={'\\Big)'} />
      </div>
      <div className="bleu-terms">
        <Formula
          tex={`{} = ${penalty} \\cdot ${decimal(bleu.geometricMean)} = \\mathbf{${decimal(bleu.score / 100)}}`}
        />
        <span className="note push">{messages.bleu.score.weights}</span>
      </div>
    </div>
  );
}

export function ChrfWorking({ chrf }: { chrf: ChrfResult }): ReactNode {
  const text = messages.bleu.chrf;
  const { count } = messages.ui;
  const [precision, recall] = [decimal(chrf.precision), decimal(chrf.recall)];
  const rows = [
    { label: text.precision, total: 'candidateTotal' },
    { label: text.recall, total: 'referenceTotal' },
  ] as const;
  return (
    <details>
      <summary className="note">{text.summary}</summary>
      <div className="stack">
        <p className="note">{text.about}</p>
        <Scroller label={text.summary}>
          <table>
            <thead>
              <tr>
                <th>{text.order}</th>
                {chrf.orders.map((_, index) => (
                  <th key={index} className="number">
                    {index + 1}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ label, total }) => (
                <tr key={total}>
                  <th scope="row">{label}</th>
                  {chrf.orders.map((counts, index) => (
                    <td key={index} className="number">
                      {count(counts.matches)}/{count(counts[total])}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
        <Formula
          block
          tex={`\\mathrm{chrF} = \\frac{5PR}{4P + R} = ${chrf.score > 0 ? `\\frac{5 \\cdot ${precision} \\cdot ${recall}}{4 \\cdot ${precision} + ${recall}} =` : ''} \\mathbf{${decimal(chrf.score / 100)}}`}
        />
        <p className="note bleu-signature">
          <code>{chrf.signature}</code>
        </p>
      </div>
    </details>
  );
}
