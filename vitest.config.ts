import { defineConfig } from 'vitest/config';

/** These layers keep no state between calls, so their test files share a process and load each module once. */
const STATELESS = 'src/{base,text,corpus,metrics,search,alignment,statistical}/**/*.test.ts';

export default defineConfig({
  test: {
    globalSetup: 'scripts/note-skipped-tests.ts',
    maxWorkers: '100%',
    projects: [
      { name: 'stateless', include: [STATELESS], isolate: false },
      { name: 'isolated', include: ['src/**/*.test.{ts,tsx}'], exclude: [STATELESS] },
    ].map((project) => ({
      test: {
        ...project,
        testTimeout: 120_000,
        hookTimeout: 120_000,
        // Its gradients come as modules that only a bundler can resolve.
        server: { deps: { inline: [/tfjs-core\/dist\/(?!tf-core\.node)/] } },
      },
    })),
  },
});
