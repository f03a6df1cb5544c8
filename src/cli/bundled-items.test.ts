import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { build } from 'vite';
import { afterAll, expect, it, vi } from 'vitest';
import { bundlePlugin } from '../../scripts/site-plugins';
import { listSite } from '../../scripts/list-site';
import { readSafetensors, writeSafetensors } from '../base/safetensors';
import { readLecture, writeLecture } from '../pages/lecture/lecture-file';
import { writeArchive } from '../storage/archive';
import { contentId } from '../storage/identity';
import { bundleItems, pageListing, rebuiltWith } from './bundled-items';
import { sha256Of } from './site-files';

const root = mkdtempSync(join(tmpdir(), 'bundle-'));
afterAll(() => rmSync(root, { recursive: true }));

function folderOf(files) {
  const folder = mkdtempSync(join(root, 'course-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const [model, checkpoint, fused, published] = ['model-v3', 'checkpoint-v1', 'fused-v2', 'published-v3'].map(
  (name) => readFileSync(`src/neural/fixtures/${name}.safetensors`),
);
const system = readFileSync('src/statistical/fixtures/word-v2.safetensors');
const aligner = readFileSync('src/alignment/fixtures/pets-v1.aligner');
const idOf = (kind, bytes) => contentId({ kind, name: 'any', files: [new File([bytes], 'any')] });
const lectureOn = (...addresses) => ({
  title: 'Week 5',
  views: addresses.map((address) => ({ title: '', address, minutes: 1 })),
});
const savedAs = (id, lecture) => JSON.stringify({ ...JSON.parse(writeLecture(lecture)), id });
const listedIn = (page) => JSON.parse(/id="bundled-items">(.*?)<\/script>/s.exec(page)[1]);

function withMetadata(bytes, change) {
  const { tensors, metadata } = readSafetensors(bytes);
  return writeSafetensors(Object.fromEntries(tensors), { ...metadata, ...change(metadata) });
}
const fromHub = (more) =>
  withMetadata(published, (metadata) => {
    const description = JSON.parse(metadata.published);
    const card = { ...description.card, name: 'course/tiny', ...more };
    return { published: JSON.stringify({ ...description, card }) };
  });

it('offers each file once, under its id in the library, and says what it leaves out @full', async () => {
  const [modelId, stranger] = [await idOf('model', model), '0123456789abcdef'];
  const { checksum } = JSON.parse(readSafetensors(model).metadata.record).corpus;
  const trainedOn = { name: 'colours', pairs: 1, checksum, example: { source: 'a', target: 'b' } };
  const fitting = withMetadata(aligner, () => ({ trainedOn: JSON.stringify(trainedOn) }));
  const folder = folderOf({
    '第 3 周 model.safetensors': model,
    '第 3 周 model.safetensors.checkpoint': checkpoint,
    '第 4 周 copy.SAFETENSORS': model,
    'fused.safetensors': fused,
    't5.safetensors': fromHub(),
    't5.aligner': aligner,
    'links.aligner': fitting,
    'word.safetensors': system,
    'Week 5.lecture (1).json': writeLecture(lectureOn(`#/?model=${modelId}`, `#/bleu?system=${stranger}`)),
    'slides.pdf': '',
    '.DS_Store': '',
    '._t5.safetensors': '',
    'README.md': '',
  });
  mkdirSync(join(folder, 'opus-mt'));
  symlinkSync(resolve('src/neural/fixtures/model-v1.safetensors'), join(folder, 'link.safetensors'));
  const { items, files, notes } = await bundleItems([folder, `${folder}/`, '']);

  const ids = { t5: await idOf('aligner', aligner), links: await idOf('aligner', fitting) };
  const card = expect.objectContaining({ source: 'en', heads: undefined });
  expect(items).toMatchObject([
    { kind: 'model', name: 'fused', details: { fused: true } },
    { kind: 'aligner', name: 'links', id: ids.links, details: { trainedOn } },
    { kind: 'aligner', name: 't5', id: ids.t5 },
    { kind: 'model', name: 't5', id: 'hf:course/tiny', details: { card, aligner: ids.t5 } },
    { kind: 'lecture', name: 'Week 5', id: 'file:Week 5' },
    { kind: 'system', name: 'word', id: await idOf('system', system), details: { kind: 'word' } },
    { kind: 'model', name: '第 3 周 model', id: modelId, details: { fused: false, aligner: ids.links } },
  ]);
  expect([...files.keys()]).toEqual(items.map((item) => item.files[0].address));
  expect(model.equals(files.get(`bundled/${sha256Of(model)}.bin`))).toBe(true);
  expect(notes.filter((note) => !note.startsWith('Offering'))).toEqual(
    [
      /link.safetensors: it is a folder or a link/,
      /opus-mt: it is a folder/,
      /slides.pdf: it does not end in/,
      /model.safetensors.checkpoint: it is a checkpoint/,
      /copy.SAFETENSORS: .*第 3 周 model.safetensors holds the same/,
      /lecture \(1\).json names a model.* in view 2\.$/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

it('keeps the ids of an export and of a saved lecture, and serves nothing personal', async () => {
  const lecture = lectureOn('#/?model=early');
  const exported = await writeArchive([
    { id: 'early', kind: 'model', name: 'Mine', files: [new File([model], 'model.safetensors')] },
    { id: 'talk', kind: 'lecture', name: 'Renamed', files: [], details: { version: 1, ...lecture } },
    { id: 'marks', kind: 'texts', name: 'Marks', files: [], details: 'private' },
  ]);
  const models = folderOf({
    'a.safetensors': model,
    'library.zip': Buffer.from(await exported.arrayBuffer()),
  });
  const lectures = folderOf({
    'week 9.lecture.json': savedAs('a1b2', lectureOn('#/')),
    'week 10.lecture.json': savedAs('a1b2', lectureOn('#/bleu')),
  });
  const { items, files, notes } = await bundleItems([models, lectures]);
  expect(items.map(({ id }) => id)).toEqual(['early', 'talk', 'a1b2', expect.stringMatching(/^a1b2-/)]);
  const lectureOf = (item) => readLecture(new TextDecoder().decode(files.get(item.files[0].address)));
  expect([items[1], items[2]].map(lectureOf)).toEqual([{ ...lecture, title: 'Renamed' }, lectureOn('#/')]);
  expect(files.size).toBe(4);
  expect(notes[0]).toMatch(/Left out “Marks” of .*library.zip/);
});

it('serves the notes of a lecture only if it was saved to share them, and warns of a view that is no page', async () => {
  const noted = (note, address = '#/') => ({
    title: note[0],
    views: [{ title: '', address, minutes: 1, note }],
  });
  const exported = await writeArchive([
    { id: 'talk', kind: 'lecture', name: 'Z', files: [], details: { version: 1, ...noted('Zipped secret') } },
  ]);
  const { files, notes } = await bundleItems([
    folderOf({
      'a.lecture.json': writeLecture(noted('A secret', '#/serach')),
      'b.lecture.json': JSON.stringify({ ...JSON.parse(writeLecture(noted('For all'))), sharesNotes: true }),
      'c.zip': Buffer.from(await exported.arrayBuffer()),
    }),
  ]);
  const served = [...files.values()].map((bytes) => readLecture(new TextDecoder().decode(bytes)));
  expect(served.map(({ views }) => views[0].note)).toEqual([undefined, 'For all', undefined]);
  expect(notes.filter((note) => !note.startsWith('Offering'))).toEqual(
    [/notes of “A”/, /notes of “Z”/, /a.lecture.json: View 1 leads to no page/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
});

it.each([
  [{}, /course-\w+ has nothing to offer/],
  [{ 'a.safetensors.checkpoint': checkpoint }, /nothing to offer[^]*a.safetensors.checkpoint/],
  [{ 'a b.safetensors': '' }, /a b.safetensors is empty/],
  [{ '半.safetensors': model.subarray(0, -100) }, /半.safetensors.*cut short/],
  [{ 'a.safetensors': 'version https://git-lfs.github.com/spec/v1' }, /a.safetensors.* not /],
  [{ 'a.safetensors': withMetadata(model, () => ({ version: '99' })) }, /a.safetensors.*99/],
  [{ 'a.safetensors': withMetadata(system, () => ({ version: '99' })) }, /a.safetensors.*99/],
  [{ 'a.aligner': model }, /a.aligner.* not /],
  [{ 'a.lecture.json': '{"format": "attention-lab-lecture", "version": 99}' }, /a.lecture.json.*99/],
  [{ 'a.json': '{' }, /a.json.* not /],
  [{ 'a.zip': 'PK' }, /a.zip/],
  [
    { 'a.safetensors': fromHub(), 'b.safetensors': fromHub({ licence: 'x' }) },
    /a.safetensors and .*b.safetensors/,
  ],
])('refuses folder %#, and names the file', (files, message) =>
  expect(bundleItems([folderOf(files)])).rejects.toThrow(message),
);

it('refuses a folder that is not there', () =>
  expect(bundleItems([join(root, 'gone')])).rejects.toThrow(/gone.*no such file/));

it('lists any name in the page as text, in place of an earlier list', () => {
  const page = '<head></head><body><div id="root"></div></body>';
  const name = fc.string({ unit: fc.constantFrom('</script>', '<!--', '$&', "$'", '"', '\\', '周', '\n') });
  fc.assert(
    fc.property(name, name, (first, second) => {
      const listing = pageListing(pageListing(page, [{ name: first }]), [{ name: second }]);
      expect(listedIn(listing)).toEqual([{ name: second }]);
      expect(pageListing(listing, [])).toBe(page);
    }),
    { seed: 1, numRuns: 50 },
  );
});

it('is built into a site and its offline list, and the server can put another in its place @full', async () => {
  vi.stubEnv('ATTENTION_LAB_MODELS', folderOf({ 'built.safetensors': model }));
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const source = folderOf({ 'index.html': '<html><head></head><body></body></html>' });
  await build({ root: source, configFile: false, logLevel: 'silent', plugins: [bundlePlugin()] });
  const site = join(source, 'dist');
  listSite(site);
  const read = (path) => readFileSync(join(site, path));
  const optional = ({ files }) => files.filter((file) => file.optional).map(({ path }) => path);
  const [{ files }] = listedIn(String(read('index.html')));
  const built = JSON.parse(read('offline.json'));
  expect(read(files[0].address).equals(model)).toBe(true);
  expect(optional(built)).toEqual([files[0].address]);

  const served = await rebuiltWith(site, await bundleItems([folderOf({ 'served.safetensors': system })]));
  const [page, list] = [String(served.get('index.html')), JSON.parse(served.get('offline.json'))];
  expect(listedIn(page)).toMatchObject([{ name: 'served' }]);
  expect(optional(list)).toEqual([`bundled/${sha256Of(system)}.bin`]);
  expect(list.build).not.toBe(built.build);
  expect(page).toContain(`content="${list.build}"`);
});
