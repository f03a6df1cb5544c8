import { Fragment, type ReactNode } from 'react';
import { argmax } from '../base/arrays';
import { messages } from '../messages';
import type { AttentionMap } from '../neural/translation';
import { wordAttention } from '../neural/word-attention';
import { wordsOf } from '../text/word-spans';
import type { WordFocus } from '../state/focus';
import type { Glosses } from '../state/glosses';
import { glossLabel } from './token-layout';

/** The word to pin at first: a long one whose attention is sharp, better still if it moved. */
export function suggestFocus(map: AttentionMap): WordFocus | undefined {
  const [sourceWords, targetWords] = [wordsOf(map.source), wordsOf(map.target)];
  if (!targetWords.length || !map.weights[0].length) return undefined;
  const weights = wordAttention(map);
  const merit = targetWords.map(({ text }, word) => {
    const column = argmax(weights[word]);
    if (!/[\p{L}\p{N}]/u.test(text) || column === sourceWords.length) return 0;
    const moved = Math.abs(column / sourceWords.length - word / targetWords.length);
    return weights[word][column] * Math.min(text.length, 6) * (1 + moved);
  });
  return { side: 'target', word: argmax(merit) };
}

/** Says in words where the focused word's attention went, or came from. */
export function AttentionCaption({
  map,
  glosses,
  focus,
}: {
  map: AttentionMap;
  glosses: Glosses;
  focus?: WordFocus;
}): ReactNode {
  const text = messages.charts.attention;
  const weights = wordAttention(map);
  const line =
    focus?.side === 'source' ? weights.map((row) => row[focus.word]) : focus && weights[focus.word];
  if (!focus || line?.[0] === undefined) return <p className="note">{text.hint}</p>;

  const best = argmax(line);
  const [sourceWord, targetWord] = focus.side === 'source' ? [focus.word, best] : [best, focus.word];
  const word = (side: WordFocus['side'], index: number): ReactNode => (
    <b className={side}>
      <bdi>{wordsOf(map[side])[index]?.text ?? messages.charts.end}</bdi>
    </b>
  );
  const gloss = glossLabel(false, glosses[sourceWord]);
  const source = (
    <>
      {word('source', sourceWord)}
      {gloss && ` (${gloss})`}
    </>
  );
  const weight = <b className="attention">{messages.ui.percent(line[best])}</b>;
  const target = word('target', targetWord);
  const parts =
    focus.side === 'target'
      ? text.writing<ReactNode>(target, weight, source)
      : text.reading<ReactNode>(source, weight, target);
  return (
    <p data-caption="attention">
      {parts.map((part, index) => (
        <Fragment key={index}>{part}</Fragment>
      ))}
    </p>
  );
}

export function AttentionLegend(): ReactNode {
  const text = messages.charts.attention;
  return (
    <div className="legend">
      <span className="source">{text.sourceKey}</span>
      <span className="target">{text.targetKey}</span>
      <span>
        {text.scale} 0<span className="attention-scale" />
        100
      </span>
    </div>
  );
}
