import { defineConfig } from 'vitest/config';
import { FULL, testFilesWith } from './scripts/tiers';

/** A file that replaces a module or a global, fills a store or keeps an engine gets its own process. The rest share modules. */
const isolated = [
  'src/{kernels,storage,services,workers,state,app}/**/*.test.{ts,tsx}',
  ...testFilesWith('src', /\bvi\.|fake-indexeddb|\/state\/|\/in-node|setLanguage/),
];

/** `--mode quick` and `--mode full` each run one tier. With neither, all tests run. */
const tiers: Record<string, RegExp> = { quick: new RegExp(`^(?![^]*(${FULL.source}))`), full: FULL };

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: mode === 'quick' ? [] : 'scripts/note-skipped-tests.ts',
    testNamePattern: tiers[mode],
    maxWorkers: '100%',
    projects: [
      { name: 'shared', include: ['{src,scripts}/**/*.test.{ts,tsx}'], exclude: isolated, isolate: false },
      { name: 'isolated', include: isolated },
    ].map((project) => ({
      test: {
        ...project,
        // These only end a test that hangs.
        testTimeout: 600_000,
        hookTimeout: 600_000,
      },
    })),
  },
}));
