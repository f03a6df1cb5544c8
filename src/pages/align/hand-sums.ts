/** The sum behind each number of an EM iteration. A number's id, such as `count.2.0`, stands in the link. */
import type { SentencePair } from '../../alignment/bitext';
import type { HandTrace } from '../../alignment/by-hand';
import { messages } from '../../messages';
import { inRole } from '../../ui/formula';

export interface Term {
  value: number;
  label: string;
  /** Whether it is a logarithm's argument, or a whole number. */
  form?: 'log' | 'whole';
}

/** value = Σ above / Σ below. */
export interface Sum {
  name: string;
  above: Term[];
  below?: Term[];
  value: number;
  formula: { tex: string; symbols: (keyof typeof SYMBOLS)[] };
  reason: string;
}

export interface HandState {
  sentences: SentencePair[];
  trace: HandTrace;
  iteration: number;
}

const [X, Y] = [inRole('source', 'x'), inRole('target', 'y')];
const T = String.raw`t(${Y} \mid ${X})`;
const SHARE = String.raw`\mathrm{share}(${Y}, ${X})`;
const COUNT = String.raw`\mathrm{count}(${Y}, ${X})`;
const TOTAL = String.raw`\mathrm{total}(${X})`;

/** The TeX of each symbol that `messages.em.symbols` defines. */
export const SYMBOLS = { x: X, y: Y, t: T, other: `${X}'`, sum: '\\Sigma', columns: 'V', sources: 'n' };

/** A formula, with the symbols that it uses besides x and y. */
const written = (tex: string, ...symbols: (keyof typeof SYMBOLS)[]): Sum['formula'] => ({
  tex,
  symbols: ['x', 'y', ...symbols],
});
const FORMULAS = {
  start: written(String.raw`${T} = 1 \div V`, 't', 'columns'),
  link: written(String.raw`${SHARE} = ${T} \div \Sigma\, t(${Y} \mid ${X}')`, 't', 'other', 'sum'),
  count: written(String.raw`${COUNT} = \Sigma\, ${SHARE}`, 'sum'),
  total: written(String.raw`${TOTAL} = \Sigma\, ${COUNT}`, 'sum'),
  after: written(String.raw`${T} = ${COUNT} \div ${TOTAL}`, 't'),
  likelihood: written(
    String.raw`\Sigma \ln (\Sigma\, t(${Y} \mid ${X}') \div n)`,
    't',
    'other',
    'sources',
    'sum',
  ),
};

const sourceName = (word: string | null): string => word ?? messages.align.null;

function linkSum(
  { sentences, trace, iteration }: HandState,
  [pair, target, source]: number[],
): Sum | undefined {
  const { names, reasons } = messages.em;
  const step = trace.iterations[iteration].pairs.find((each) => each.pair === pair)?.words[target];
  if (step?.t[source] === undefined) return undefined;
  const word = sentences[pair].targetWords[target];
  const sources = [null, ...sentences[pair].sourceWords].map(sourceName);
  const below = step.t.map((value, at) => ({ value, label: names.t(word, sources[at]) }));
  const name = names.link(word, sources[source], pair + 1);
  return {
    name,
    above: [below[source]],
    below,
    value: step.posteriors[source],
    formula: FORMULAS.link,
    reason: reasons.link,
  };
}

function cellSum(state: HandState, kind: string, [row, column]: number[]): Sum | undefined {
  const { names, reasons, terms } = messages.em;
  const { trace, iteration } = state;
  const { before, counts, countTerms, rowTotals, after } = trace.iterations[iteration];
  if (counts[row]?.[column] === undefined) return undefined;
  const [source, target] = [sourceName(trace.rows[row]), trace.columns[column]];
  const count = (at: number): Term => ({
    value: counts[row][at],
    label: names.count(trace.columns[at], source),
  });
  const name = names.t(target, source);
  if (kind === 'before' && iteration === 0) {
    const below: Term[] = [{ value: trace.columns.length, label: terms.columns, form: 'whole' }];
    return {
      name,
      above: [{ value: 1, label: '', form: 'whole' }],
      below,
      value: before[row][column],
      formula: FORMULAS.start,
      reason: reasons.start,
    };
  }
  if (kind === 'before')
    return {
      ...cellSum({ ...state, iteration: iteration - 1 }, 'after', [row, column])!,
      reason: reasons.before,
    };
  if (kind === 'count') {
    const above = countTerms[row][column].map(({ pair, posterior }) => ({
      value: posterior,
      label: terms.pair(pair + 1),
    }));
    return {
      name: count(column).label,
      above,
      value: counts[row][column],
      formula: FORMULAS.count,
      reason: above.length ? reasons.count : reasons.never,
    };
  }
  const total = { value: rowTotals[row], label: names.total(source) };
  if (kind === 'total') {
    const above = [...trace.columns.keys()].filter((at) => countTerms[row][at].length).map(count);
    return { name: total.label, above, value: total.value, formula: FORMULAS.total, reason: reasons.total };
  }
  return kind === 'after'
    ? {
        name,
        above: [count(column)],
        below: [total],
        value: after[row][column],
        formula: FORMULAS.after,
        reason: reasons.after,
      }
    : undefined;
}

function likelihoodSum({ sentences, trace, iteration }: HandState): Sum {
  const { likelihood, reasons } = messages.em;
  const { pairs, logLikelihood } = trace.iterations[iteration];
  const above = pairs.flatMap(({ pair, words }) =>
    words.map(({ t, total }, target): Term => ({
      value: total / t.length,
      label: sentences[pair].targetWords[target],
      form: 'log',
    })),
  );
  return {
    name: likelihood,
    above,
    value: logLikelihood,
    formula: FORMULAS.likelihood,
    reason: reasons.likelihood,
  };
}

/** Undefined if there is no such number. */
export function sumOf(state: HandState, id: string): Sum | undefined {
  const [kind, ...positions] = id.split('.');
  if (kind === 'likelihood') return likelihoodSum(state);
  return kind === 'link'
    ? linkSum(state, positions.map(Number))
    : cellSum(state, kind, positions.map(Number));
}
