/** Each folder of src/ may import only those before it. */
const layers = [
  'base',
  'messages',
  'text',
  'corpus',
  'metrics',
  'search',
  'alignment',
  'statistical',
  'kernels',
  'neural',
  'outside',
  'storage',
  'services',
  'workers',
  'state',
  'ui',
  'charts',
  'pages',
  'app',
  'cli',
];
const folders = (names) => `^src/(${names.join('|')})/`;
const tensorflow = 'node_modules/@tensorflow/';
const doors = '^src/workers/.*\\.worker\\.ts$';
const tests = '\\.test\\.tsx?$';

export default {
  forbidden: [
    ...layers.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-only-earlier-layers`,
      severity: 'error',
      from: { path: folders([layer]) },
      to: { path: folders(layers.slice(index + 1)) },
    })),
    {
      name: 'algorithms-are-free-of-react',
      severity: 'error',
      from: { path: folders(layers.slice(0, layers.indexOf('state'))) },
      to: { path: 'node_modules/(react|react-dom|zustand|wouter|katex)/' },
    },
    {
      name: 'controls-know-nothing-of-translation',
      severity: 'error',
      from: { path: folders(['ui']), pathNot: tests },
      to: {
        path: '^src/',
        pathNot: [folders(['base', 'messages', 'ui']), '^src/state/(job|link|links/schema|retry|view)\\.ts$'],
      },
    },
    {
      name: 'a-door-holds-no-work-of-its-own',
      severity: 'error',
      from: { path: doors },
      to: { pathNot: [folders(['services']), '^src/workers/serve\\.ts$', 'node_modules/comlink/'] },
    },
    { name: 'only-the-type-of-a-door-is-imported', severity: 'error', from: {}, to: { path: doors } },
    {
      name: 'only-the-engine-imports-tensorflow',
      severity: 'error',
      from: { path: '^src/', pathNot: folders(['kernels', 'neural']) },
      to: { path: tensorflow },
    },
    {
      name: 'the-main-thread-never-loads-tensorflow',
      severity: 'error',
      from: { path: folders(['state', 'ui', 'charts', 'pages', 'app']), pathNot: tests },
      to: { path: tensorflow, reachable: true },
    },
    {
      name: 'zod-is-set-up-in-one-place',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/base/zod\\.ts$' },
      to: { path: 'node_modules/zod/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^src/kernels/simd/assembly/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'browser', 'default'] },
  },
};
