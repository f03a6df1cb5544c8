import { expect, it } from 'vitest';
import { range } from '../base/arrays';
import { END, UNK } from '../text/special-tokens';
import { dropWords, makeBatch } from './batch';

it('hides about the asked share of words, and no answer, padding, START or END', () => {
  const sentence = (length) => [...range(length).map((id) => END + 1 + id), END];
  const batch = makeBatch(range(200).map((n) => ({ source: sentence(n % 17), target: sentence(n % 23) })));
  const dropped = dropWords(batch, 0.2, 5);
  expect(dropped.answers).toEqual(batch.answers);
  for (const side of ['source', 'decoderInput']) {
    const changed = [...batch[side].ids].filter((id, at) => id !== dropped[side].ids[at]);
    expect(Math.min(...changed)).toBeGreaterThan(END);
    expect(dropped[side].ids.filter((id) => id === UNK)).toHaveLength(changed.length);
    expect(changed.length / batch[side].ids.filter((id) => id > END).length).toBeCloseTo(0.2, 1);
  }
  expect(dropWords(batch, 0.2, 5)).toEqual(dropped);
  expect(dropWords(batch, 0.2, 6)).not.toEqual(dropped);
});
