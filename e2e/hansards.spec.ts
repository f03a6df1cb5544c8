import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { hansards } from '../src/alignment/hansards';
import { realDataFolder, realDataPath } from '../src/corpus/real-data';
import { splitLines } from '../src/text/lines';

test.describe('attention-lab align on the Hansards (needs ATTENTION_LAB_DATA)', () => {
  test.skip(!realDataFolder, 'ATTENTION_LAB_DATA is not set');

  function errorRate(...options) {
    const files = [realDataPath('hansards/corpus.en-fr'), '--gold', realDataPath('hansards/gold.links')];
    const { stdout, stderr } = spawnSync('node', ['dist/cli/main.js', 'align', ...files, ...options], {
      encoding: 'utf8',
      maxBuffer: 2 ** 24,
    });
    const lines = splitLines(stdout);
    expect(lines).toHaveLength(25_447);
    const longest = hansards().pairs.findIndex((pair) => pair.targetWords.length === 284);
    expect(lines[longest].split(' ').length).toBeGreaterThan(10);
    return Number(/AER (\S+)/.exec(stderr)[1]);
  }

  for (const [model, expected] of Object.entries({ ibm1: 36.9, diagonal: 20.0 })) {
    test(`matches fast_align with ${model}`, () => {
      expect(Math.abs(errorRate('--model', model) - expected)).toBeLessThan(1.5);
    });
  }

  test('beats the HMM with Model 4, going forward', () => {
    expect(errorRate('--model', 'ibm4')).toBeLessThan(errorRate('--model', 'hmm'));
  });

  test('beats eflomal’s 7.0 with no options', () => {
    expect(errorRate()).toBeLessThan(7.0);
  });
});
