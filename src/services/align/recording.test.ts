import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openAligner } from '../../alignment/aligner-file';
import { indexBitext } from '../../alignment/bitext';
import { linkPresets } from '../../alignment/presets';
import { LINK_METHODS, MOST_ACCURATE } from '../../alignment/settings';
import { trainingSteps } from '../../alignment/train';
import recording from './recorded/zh-en.json';
import { record, replay } from './recording';
import { reportPair } from './reports';

it.each(LINK_METHODS)('replays each iteration as the aligner itself reports it, by %s', (method) => {
  const pairs = Object.values(linkPresets);
  const steps = [...trainingSteps(indexBitext(pairs), { ...MOST_ACCURATE, iterations: 2 })];
  const iterations = steps.filter(({ kind }) => kind === 'iteration');
  const recorded = record(iterations, pairs.slice(1));
  const reports = iterations.map(({ aligner }) => reportPair(aligner, pairs[2], method));
  expect(replay(recorded, pairs[2], method)).toEqual(
    reports.map(({ links, posteriors }) => ({ links, posteriors })),
  );
  expect(replay(recorded, pairs[0], method)).toBeUndefined();
});

it('the shipped recording starts from equal shares, and ends at the shipped aligner @full', () => {
  const aligner = openAligner(readFileSync('public/models/zh-en.aligner'), 'zh-en');
  expect(recording.pairs).toHaveLength(3);
  for (const pair of recording.pairs) {
    const [live, replayed] = [reportPair(aligner, pair, 'product'), replay(recording, pair, 'product')];
    // Two words that never met in the corpus get next to no share.
    const { links, fromNull } = replayed[0].posteriors.forward;
    for (const row of links)
      row.forEach((share, target) =>
        expect(Math.min(share, Math.abs(share - fromNull[target]))).toBeLessThan(0.001),
      );
    expect(replayed.at(-1).links).toEqual(live.links);
    // The shipped table has lost its smallest entries.
    expect(replayed.at(-1).posteriors.forward.links.flat()).toEqual(
      live.posteriors.forward.links.flat().map((share) => expect.closeTo(share, 1)),
    );
  }
});
