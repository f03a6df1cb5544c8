import { Fragment, type ReactNode } from 'react';
import { argmax } from '../base/arrays';
import { messages } from '../messages';
import type { AttentionMap } from '../neural/translation';
import { wordAttention } from '../neural/word-attention';
import { wordsOf } from '../text/word-spans';
import type { WordFocus } from '../state/focus';
import type { Gloss, Glosses } from '../state/glosses';
import { shownName } from './numbers';
import { bareGloss, sidesOf, tokenLabel } from './token-layout';

/** The word to pin at first: a long one whose attention is sharp, better still if it moved. In self-attention, the middle one. */
export function suggestFocus(map: AttentionMap): WordFocus | undefined {
  const [sourceWords, targetWords] = [wordsOf(map.source), wordsOf(map.target)];
  const { keys, queries } = sidesOf(map);
  if (keys === queries) return { side: queries, word: Math.floor(targetWords.length / 2) };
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

interface CaptionProps {
  map: AttentionMap;
  glosses: Glosses;
  targetGlosses?: Glosses;
  focus?: WordFocus;
}

function Caption({ parts }: { parts: ReactNode[] }): ReactNode {
  return (
    <p data-caption="attention">
      {parts.map((part, index) => (
        <Fragment key={index}>{part}</Fragment>
      ))}
    </p>
  );
}

/** Within one sentence, for the first token of the focused word. */
function SelfCaption({ map, focus }: CaptionProps): ReactNode {
  const side = sidesOf(map).queries;
  const row = focus?.side === side ? map.target.findIndex(({ word }) => word === focus.word) : -1;
  if (row < 0) return <p className="note">{messages.charts.attention.hint}</p>;
  const peak = argmax(map.weights[row]);
  const token = (at: number): ReactNode => (
    <b className={side}>
      <bdi>{tokenLabel(map.source, at)}</bdi>
    </b>
  );
  const weight = <b className="attention">{messages.ui.percent(map.weights[row][peak])}</b>;
  const text = messages.heads.self;
  return (
    <Caption parts={text.looks<ReactNode>(token(row), weight, peak === row ? text.itself : token(peak))} />
  );
}

/** Says in words where the focused word's attention went, or came from. */
export function AttentionCaption({ map, glosses, targetGlosses = [], focus }: CaptionProps): ReactNode {
  const text = messages.charts.attention;
  if (map.shown && map.shown.kind !== 'cross') return <SelfCaption {...{ map, glosses, focus }} />;
  const weights = wordAttention(map);
  const line =
    focus?.side === 'source' ? weights.map((row) => row[focus.word]) : focus && weights[focus.word];
  if (!focus || line?.[0] === undefined) return <p className="note">{text.hint}</p>;

  const best = argmax(line);
  const [sourceWord, targetWord] = focus.side === 'source' ? [focus.word, best] : [best, focus.word];
  const word = (side: WordFocus['side'], index: number, gloss?: Gloss): ReactNode => (
    <>
      <b className={side}>
        <bdi>{wordsOf(map[side])[index]?.text ?? messages.charts.end}</bdi>
      </b>
      {gloss && ` (${bareGloss(false, gloss)})`}
    </>
  );
  const source = word('source', sourceWord, glosses[sourceWord]);
  const weight = <b className="attention">{messages.ui.percent(line[best])}</b>;
  const target = word('target', targetWord, targetGlosses[targetWord]);
  const parts =
    focus.side === 'target'
      ? text.writing<ReactNode>(target, weight, source)
      : text.reading<ReactNode>(source, weight, target);
  return <Caption parts={parts} />;
}

export function AttentionLegend({
  shown,
  marksRare,
  padding,
}: Pick<AttentionMap, 'shown'> & { marksRare?: boolean; padding?: 'masked' | 'unmasked' }): ReactNode {
  const text = messages.charts.attention;
  return (
    <div className="legend">
      {shown?.kind !== 'decoder' && <span className="source">{text.sourceKey}</span>}
      {marksRare && <span className="source rare">{messages.charts.rare}</span>}
      {shown?.kind !== 'encoder' && <span className="target">{text.targetKey}</span>}
      <span>
        {text.scale} 0<span className="attention-scale" />
        100
      </span>
      {shown?.kind === 'decoder' && <span>{messages.heads.self.maskKey}</span>}
      {padding && (
        <span className={padding === 'masked' ? undefined : 'warning'}>{text.paddingKeys[padding]}</span>
      )}
      {shown && <span data-shown>{shownName(shown)}</span>}
    </div>
  );
}
