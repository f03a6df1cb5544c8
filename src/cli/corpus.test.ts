import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { range } from '../base/arrays';
import { downloadCorpus } from '../corpus/download';
import { loadCorpus } from '../corpus/load';
import { bundleSchema } from '../corpus/offers';
import { bundleCorpora } from './bundled-corpora';
import { serveSiteFiles } from './site-files';
import { corpusCommand } from './corpus';

const root = mkdtempSync(join(tmpdir(), 'corpus-'));
afterAll(() => rmSync(root, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function folderOf(name, files) {
  mkdirSync(join(root, name));
  for (const [file, content] of Object.entries(files)) writeFileSync(join(root, name, file), content);
  return join(root, name);
}

const samples = folderOf('samples', {
  'a.csv': 'en,fr,zh\nTea.,Thé.,茶。\nBooks.,,書。\n',
  'gbk.txt': Buffer.from('486909c4e3bac3', 'hex'),
});

async function corpus(file, ...options) {
  const out = vi.spyOn(process.stdout, 'write').mockClear().mockReturnValue(true);
  const errors = vi.spyOn(console, 'error').mockClear().mockReturnValue();
  const command = corpusCommand()
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  await command.parseAsync([join(samples, file), ...options], { from: 'user' });
  return { pairs: out.mock.calls.join(''), report: errors.mock.calls.join('\n') };
}

it('prints the pairs, and reports what it skipped', async () => {
  const { pairs, report } = await corpus('a.csv', '--columns', 'fr,1');
  expect(pairs).toBe('Thé.\tTea.\n');
  expect(report).toMatch(
    /^Read 1 pair .* columns 2 \(fr\) and 1 \(en\).\nSkipped 2 lines:\n {2}Line 1: column headings\n {2}Line 3: one side is empty$/,
  );
  expect((await corpus('a.csv', '--columns', 'zh,en', '--simplify')).pairs).toBe(
    '茶。\tTea.\n书。\tBooks.\n',
  );
  expect((await corpus('gbk.txt', '--encoding', 'GB2312')).pairs).toBe('Hi\t你好\n');
});

it.each([
  [['a.csv'], 'Choose two with --columns'],
  [['a.csv', '--columns', 'en'], 'Give two columns'],
  [['gbk.txt'], '--encoding gbk'],
  [['gbk.txt', '--encoding', 'morse'], 'Use one of'],
  [['absent'], 'Cannot read'],
])('refuses %j', (words, message) => expect(corpus(...words)).rejects.toThrow(message));

it('offers the corpora of a folder, and nothing else in it or outside it', async () => {
  const side = (word) =>
    range(40)
      .map((index) => `${word} ${index}`)
      .join('\n');
  const folder = folderOf('bundle', {
    'week #1.en': side('tea'),
    'week #1.fr': side('thé'),
    'week #1.options.json': '{"name": "Week 1", "credit": "The class"}',
    'README.md': '',
    '.hidden.txt': '',
  });
  symlinkSync(join(samples, 'a.csv'), join(folder, 'link.csv'));
  const files = await bundleCorpora(folder);
  expect(files.size).toBe(3);
  const serve = serveSiteFiles(files);
  const server = createServer((request, response) =>
    serve(request, response, () => response.writeHead(404).end()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const site = `http://127.0.0.1:${server.address().port}/`;
    const [offer] = bundleSchema.parse(await (await fetch(`${site}corpora/index.json`)).json()).corpora;
    const progress = [];
    const { corpus } = await loadCorpus(await downloadCorpus(offer, site, (done) => progress.push(done)));
    expect(corpus).toMatchObject({ name: 'Week 1', credit: 'The class' });
    expect(corpus.train[0].source).toMatch(/^thé/);
    expect(progress.at(-1)).toBe(1);

    const changed = (changes) =>
      downloadCorpus({ ...offer, files: [{ ...offer.files[0], ...changes }] }, site, () => {});
    await expect(changed({ sha256: '00' })).rejects.toThrow('SHA-256');
    await expect(changed({ address: 'corpora/README.md' })).rejects.toThrow('404');
  } finally {
    server.close();
  }
});

it.each([
  [{ 'a.csv': '', 'a.options.json': '{"colums": []}' }, 'colums'],
  [{ 'a.de': '', 'a.en': '', 'a.fr': '' }, 'at most two files'],
])('refuses to bundle %j', (files, message) =>
  expect(bundleCorpora(folderOf(message, files))).rejects.toThrow(message),
);
