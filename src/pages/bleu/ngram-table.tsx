import type { ReactNode } from 'react';
import { isSmoothed } from '../../charts/bleu/precision-bars';
import { messages } from '../../messages';
import type { OrderTrace } from '../../metrics/bleu-trace';
import { Formula, inRole } from '../../ui/formula';
import { Scroller } from '../../ui/scroller';
import { ngramText, type NgramFocus } from './ngram-focus';
import { precisionTex } from './working';

function precisionWorking(order: OrderTrace): string {
  const counted = inRole('kept', `\\dfrac{${order.matches}}{${order.total}}`);
  const used = isSmoothed(order) ? `${counted} \\to ${precisionTex(order)}` : counted;
  const value = isSmoothed(order) ? order.precision : order.rawPrecision;
  return `p_${order.order} = ${used} = ${Number(value.toFixed(4))}`;
}

/** Every distinct n-gram of one order. Two of its columns add up to the precision. */
export function NgramTable({
  order,
  numbers,
  focus,
}: {
  order: OrderTrace;
  numbers: number[];
  focus: NgramFocus;
}): ReactNode {
  const { ngrams: text, texts } = messages.bleu;
  return (
    <>
      <Scroller label={text.table(order.order)} className="ngram-table">
        <table>
          <thead>
            <tr>
              <th>{text.ngram(order.order)}</th>
              {[text.count, ...numbers.map(text.inReference), text.largest, text.clipped].map((label) => (
                <th key={label} className="number">
                  {label}
                </th>
              ))}
              <th>{text.supplier}</th>
            </tr>
          </thead>
          <tbody>
            {order.ngrams.map((ngram, index) => {
              const { count, clippedCount, supplyingReference: supplier } = ngram;
              const role = supplier === null ? 'pruned' : clippedCount < count ? 'warning' : 'kept';
              return (
                <tr key={index} data-lit={ngram === focus.focused || undefined} {...focus.handlers(index)}>
                  <th scope="row">
                    <button className="target" dir="auto">
                      {ngramText(ngram)}
                    </button>
                  </th>
                  <td className="number">{count}</td>
                  {ngram.referencePositions.map(({ length }, reference) => (
                    <td key={reference} className={reference === supplier ? 'number' : 'number pruned'}>
                      {length}
                    </td>
                  ))}
                  <td className="number">{ngram.largestReferenceCount}</td>
                  <td className={`number ${role}`}>
                    <b>{clippedCount}</b>
                  </td>
                  <td>{supplier === null ? '–' : texts.reference(numbers[supplier])}</td>
                </tr>
              );
            })}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{text.sum}</th>
              <td className="number">{order.total}</td>
              <td colSpan={numbers.length + 1} />
              <td className="number kept">{order.matches}</td>
              <td />
            </tr>
          </tfoot>
        </table>
      </Scroller>
      <Formula tex={precisionWorking(order)} />
    </>
  );
}
