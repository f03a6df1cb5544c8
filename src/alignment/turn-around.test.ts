import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { alignPair, posteriorsOf } from './aligner';
import { openAligner } from './aligner-file';
import { sortLinks } from './links';
import { turnAround } from './turn-around';

it('gives the same posteriors and links with the sides exchanged', () => {
  const aligner = openAligner(readFileSync('public/models/fr-en.aligner'), 'fr-en');
  const [french, english] = ['il a une voiture rouge , zorglub .', 'he has a red car , zorglub .'].map(
    (text) => text.split(' '),
  );
  const [pair, turnedPair] = [
    { sourceWords: french, targetWords: english },
    { sourceWords: english, targetWords: french },
  ];
  const turned = turnAround(aligner);
  expect(posteriorsOf(turned, turnedPair, 'forward').logLikelihood).toBe(
    posteriorsOf(aligner, pair, 'reverse').logLikelihood,
  );
  expect(posteriorsOf(turned, turnedPair, 'reverse').fromNull).toEqual(
    posteriorsOf(aligner, pair, 'forward').fromNull,
  );
  expect(alignPair(turned, turnedPair)).toContainEqual([3, 4]);
  expect(alignPair(turned, turnedPair)).toEqual(
    sortLinks(alignPair(aligner, pair).map(([from, to]) => [to, from])),
  );
});
