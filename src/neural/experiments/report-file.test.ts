import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fromRecording, recordingSchema } from './recording';
import { readReportFile, writeReportFile } from './report-file';
import { judge } from './study';

const fixture = readFileSync(new URL('../fixtures/report-v1.json', import.meta.url), 'utf8');

it('opens version 1, which scores with or without case', () => {
  const { testSet, trials } = readReportFile(fixture, 'v1');
  const [{ systems }] = trials;
  const scores = (lowercase) =>
    judge(testSet, systems, undefined, { lowercase }).comparison.systems.map(({ bleu }) => bleu.score);
  expect(scores(true)).toEqual([expect.closeTo(100), expect.closeTo(100)]);
  // Each loses its first word: 8/10 · 6/8 · 4/6 · 2/4.
  expect(scores(false)).toEqual([expect.closeTo(100), expect.closeTo(100 * 0.2 ** 0.25)]);
  expect(testSet.kept).toEqual({ sentences: [0, 2], of: 3 });
  expect(systems[0].background.seen).toBe(1);
  expect([...systems[0].model.maps.get(0).weights[0]]).toEqual([0.75, 0.25]);
});

it('keeps all of an experiment', () => {
  const recording = recordingSchema.parse(
    JSON.parse(readFileSync('public/recorded/rules.zh-en.json', 'utf8')),
  );
  const { testSet, trials } = fromRecording({ ...recording, trials: recording.trials.slice(0, 1) });
  expect(readReportFile(writeReportFile({ testSet, trials }), 'copy')).toEqual({
    testSet,
    trials: [{ systems: trials[0].systems }],
  });
});

it.each([
  ['', 'is damaged'],
  ['null', 'is damaged'],
  [fixture.replace('"version": 1', '"version": 2'), 'format version 2'],
  [fixture.replace('"lengths": [3, 3]', '"lengths": [3]'), 'is damaged'],
])('refuses a file that is none, or is newer (%#)', (text, message) => {
  expect(() => readReportFile(text, 'mine')).toThrow(message);
});
