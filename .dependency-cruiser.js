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
