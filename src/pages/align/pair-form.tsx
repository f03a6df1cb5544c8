import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Icon } from '../../ui/icon';
import { LineInput } from '../../ui/line-input';
import type { Listing } from '../../services/align/corpora';
import { Menu } from '../../ui/menu';
import type { Gold } from './gold';
import { isSamePair, withoutTyped, withTyped } from './gold-record';
import { chooseListed, chooseTyped, type ChosenPair } from './use-pair';

export function PairForm({
  chosen: { texts, index },
  listing,
  gold: { record, save },
}: {
  chosen: ChosenPair;
  listing: Listing;
  gold: Gold;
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
    const isNew =
      shown.source.trim() && shown.target.trim() && !listing.pairs.some((pair) => isSamePair(pair, shown));
    chooseTyped(shown);
    if (isNew) save(withTyped(record, shown));
  };
  const remove = (): void => {
    chooseListed(listing.showiest);
    save(withoutTyped(record, texts), () => messages.align.pair.removed);
  };
  const move = (by: number): void =>
    chooseListed(index === undefined ? listing.showiest : (index + by + count) % count);
  return (
    <div className="row pair-form sentence-row">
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
      {record.typed.length > 0 && (
        <Menu label={text.mine} className="quiet">
          {record.typed.map((pair) => (
            <button
              key={JSON.stringify(pair)}
              className="menu-item"
              aria-current={isSamePair(pair, texts) || undefined}
              onClick={() => chooseTyped(pair)}
            >
              <bdi>{pair.source}</bdi>
              <bdi className="note">{pair.target}</bdi>
            </button>
          ))}
          <hr />
          <button
            className="menu-item"
            disabled={!record.typed.some((pair) => isSamePair(pair, texts))}
            onClick={remove}
          >
            {text.remove}
          </button>
        </Menu>
      )}
      <div className="pair-stepper" data-repeats>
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
