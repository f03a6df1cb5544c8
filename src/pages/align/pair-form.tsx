import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Icon } from '../../ui/icon';
import { LineInput } from '../../ui/line-input';
import type { Listing } from '../../services/align/corpora';
import { chooseListed, chooseTyped, type ChosenPair } from './use-pair';

export function PairForm({
  chosen: { texts, index },
  listing,
}: {
  chosen: ChosenPair;
  listing: Listing;
}): ReactNode {
  const text = messages.align.pair;
  const count = listing.pairs.length;
  const key = JSON.stringify(texts);
  const [draft, setDraft] = useState<{ over: string; texts: ChosenPair['texts'] }>();
  /** The box may be empty, or out of range, while a number is being typed. */
  const [typedNumber, setTypedNumber] = useState<string>();
  const shown = draft?.over === key ? draft.texts : texts;
  const submit = (): void => {
    setDraft(undefined);
    chooseTyped(shown.source, shown.target);
  };
  const move = (by: number): void =>
    chooseListed(index === undefined ? listing.showiest : (index + by + count) % count);
  return (
    <div className="row pair-form">
      {(['source', 'target'] as const).map((side) => (
        <LineInput
          key={side}
          aria-label={text[side]}
          placeholder={text[side]}
          value={shown[side]}
          onChange={(typed) => setDraft({ over: key, texts: { ...shown, [side]: typed } })}
          onEnter={submit}
        />
      ))}
      <button onClick={submit}>{text.submit}</button>
      <div className="pair-stepper">
        <button className="icon-only quiet" aria-label={text.previous} onClick={() => move(-1)}>
          <Icon name="back" />
        </button>
        <input
          type="number"
          aria-label={text.number(count)}
          min={1}
          max={count}
          value={typedNumber ?? (index === undefined ? '' : index + 1)}
          onBlur={() => setTypedNumber(undefined)}
          onChange={({ target }) => {
            setTypedNumber(target.value);
            if (target.value && target.validity.valid) chooseListed(target.valueAsNumber - 1);
          }}
        />
        <span className="note">{text.of(count)}</span>
        <button className="icon-only quiet" aria-label={text.next} onClick={() => move(1)}>
          <Icon name="forward" />
        </button>
      </div>
    </div>
  );
}
