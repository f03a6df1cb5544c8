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
  tex: string;
  reason: string;
}

export interface HandState {
  sentences: SentencePair[];
  trace: HandTrace;
  iteration: number;
}

/** A target word and a source word, each in its colour. */
const [F, E] = [inRole('target', 'f'), inRole('source', 'e')];
const T = String.raw`t(${F} \mid ${E})`;
const LINK = String.raw`P(${F} \leftarrow ${E})`;
const TEX = {
  start: String.raw`${T} = \frac{1}{|F|}`,
  link: String.raw`${LINK} = \frac{${T}}{\sum_{${E}'} t(${F} \mid ${E}')}`,
  count: String.raw`c(${F}, ${E}) = \sum\nolimits_{\text{pairs}} ${LINK}`,
  total: String.raw`c(${E}) = \sum\nolimits_{${F}} c(${F}, ${E})`,
  after: String.raw`${T} = \frac{c(${F}, ${E})}{c(${E})}`,
  likelihood: String.raw`\sum\nolimits_{${F}} \ln \frac{\sum_{${E}} ${T}}{l + 1}`,
};

const sourceName = (word: string | null): string => word ?? messages.align.null;

function linkSum(
  { sentences, trace, iteration }: HandState,
  [pair, target, source]: number[],
): Sum | undefined {
  const { names, reasons } = messages.align.hand;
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
    tex: TEX.link,
    reason: reasons.link,
  };
}

function cellSum(state: HandState, kind: string, [row, column]: number[]): Sum | undefined {
  const { names, reasons, terms } = messages.align.hand;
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
      tex: TEX.start,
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
      tex: TEX.count,
      reason: above.length ? reasons.count : reasons.never,
    };
  }
  const total = { value: rowTotals[row], label: names.total(source) };
  if (kind === 'total') {
    const above = [...trace.columns.keys()].filter((at) => countTerms[row][at].length).map(count);
    return { name: total.label, above, value: total.value, tex: TEX.total, reason: reasons.total };
  }
  return kind === 'after'
    ? {
        name,
        above: [count(column)],
        below: [total],
        value: after[row][column],
        tex: TEX.after,
        reason: reasons.after,
      }
    : undefined;
}

function likelihoodSum({ sentences, trace, iteration }: HandState): Sum {
  const { likelihood, reasons } = messages.align.hand;
  const { pairs, logLikelihood } = trace.iterations[iteration];
  const above = pairs.flatMap(({ pair, words }) =>
    words.map(({ t, total }, target): Term => ({
      value: total / t.length,
      label: sentences[pair].targetWords[target],
      form: 'log',
    })),
  );
  return { name: likelihood, above, value: logLikelihood, tex: TEX.likelihood, reason: reasons.likelihood };
}

/** Undefined if there is no such number. */
export function sumOf(state: HandState, id: string): Sum | undefined {
  const [kind, ...positions] = id.split('.');
  if (kind === 'likelihood') return likelihoodSum(state);
  return kind === 'link'
    ? linkSum(state, positions.map(Number))
    : cellSum(state, kind, positions.map(Number));
}
