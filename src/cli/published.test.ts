import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readItems } from '../services/library';
import { FIXTURES, StandInHub } from '../services/published/testing/stand-in-hub';
import { convertCommand } from './convert';
import { translateCommand } from './translate';

const [FRENCH, ENGLISH] = ['Il joue au football dans le parc.', 'He plays football in the park.'];

let hub, folder, out, cache;
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'attention-lab-'));
  [out, cache] = [join(folder, 'out.safetensors'), join(folder, 'attention-lab')];
  hub = new StandInHub();
  for (const kind of ['marian', 't5']) hub.add(`lab/${kind}`, `${FIXTURES}/${kind}`);
  vi.stubEnv('HF_ENDPOINT', await hub.start()).stubEnv('XDG_CACHE_HOME', folder);
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => {
  hub.stop();
  rmSync(folder, { recursive: true });
  vi.unstubAllEnvs().restoreAllMocks();
});

const convert = (source, ...options) =>
  convertCommand().parseAsync([source, '--out', out, '--threads', '1', ...options], { from: 'user' });

async function translate(input, model, ...options) {
  const lines = [];
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)]));
  vi.spyOn(console, 'log').mockImplementation((line) => lines.push(line));
  await translateCommand().parseAsync(['--model', model, '--threads', '1', ...options], { from: 'user' });
  return lines.join('\n');
}

test('translates alike from the hub, from its cache with no hub, from a folder and from a converted file @full', async () => {
  const first = await translate(FRENCH, 'hf:lab/marian');
  expect(first).toBe(ENGLISH);
  expect(readdirSync(join(cache, 'lab+marian'))).toEqual(['8-bit.safetensors']);
  hub.stop();
  await convert('hf:lab/marian');
  expect(await readItems(new File([readFileSync(out)], 'any.safetensors'))).toMatchObject([
    { id: 'hf:lab/marian' },
  ]);
  for (const model of ['hf:lab/marian', `${FIXTURES}/marian`, out])
    expect(await translate(FRENCH, model)).toBe(first);
});

test('translates into the language of --to, and lists the choices for another @full', async () => {
  // The tiny model knows only French, so its prompt for German is one that shows in the output.
  const prompt = 'translate English to French: ';
  const tasks = {
    translation_en_to_fr: { prefix: prompt },
    translation_en_to_de: { prefix: `${prompt}He plays ` },
  };
  configure({ task_specific_params: tasks })(hub.models.get('lab/t5'));
  const into = (...options) => translate('football in the park.', 'hf:lab/t5', ...options);
  await expect(into('--to', 'xx')).rejects.toThrow('Choose from fr, de');
  expect(hub.starts).toEqual([]);
  expect(await into('--to', 'de')).toBe(FRENCH);
  expect(await into()).not.toBe(FRENCH);
  await expect(into('--to', 'xx')).rejects.toThrow('Choose from fr, de');
});

test('takes pytorch_model.bin where there is no other @full', async () => {
  hub.add('lab/pickled', `${FIXTURES}/marian-several`);
  await convert('hf:lab/pickled');
  expect(hub.requests.at(-1)).toMatchObject({
    method: 'GET',
    path: expect.stringMatching(/pytorch_model.bin$/),
  });
});

test('keeps the two precisions apart @full', async () => {
  await convert('hf:lab/t5');
  const small = statSync(out).size;
  await convert('hf:lab/t5', '--precision', '32');
  expect(statSync(out).size).toBeGreaterThan(1.5 * small);
});

test('takes a broken-off download up at the next run @full', async () => {
  hub.sendOnce = (body, response) => (
    response.removeHeader('Content-Length'),
    response.end(body.subarray(0, 5000))
  );
  await expect(convert('hf:lab/t5')).rejects.toThrow('ended early');
  await convert('hf:lab/t5');
  expect(hub.starts).toEqual([0, 5000]);
  expect(await translate(ENGLISH, out)).toBe(FRENCH);
});

const configure = (changes) => (files) =>
  files.set(
    'config.json',
    Buffer.from(JSON.stringify({ ...JSON.parse(files.get('config.json')), ...changes })),
  );

test.each([
  ['an unknown name', () => hub.models.clear(), 'no public model named lab/t5'],
  ['another architecture', configure({ model_type: 'bert' }), /bert/i],
  [
    'no weights',
    (files) => files.delete('model.safetensors'),
    'neither model.safetensors nor pytorch_model.bin',
  ],
  [
    'a huge model',
    configure({ d_model: 8192, d_ff: 8192, num_layers: 24, num_decoder_layers: 24 }),
    'too large',
  ],
  ['an --out that cannot be written', () => (out = join(folder, 'no/such')), 'Cannot write'],
])('refuses %s before it fetches weights, and leaves nothing', async (_, spoil, cause) => {
  spoil(hub.models.get('lab/t5'));
  await expect(convert('hf:lab/t5')).rejects.toThrow(cause);
  expect([hub.starts, existsSync(out), existsSync(join(cache, 'lab+t5'))]).toEqual([[], false, false]);
});

test('does not keep weights that arrived whole and cannot be read', async () => {
  hub.models.get('lab/t5').set('model.safetensors', Buffer.from('These are no weights.'));
  await expect(convert('hf:lab/t5')).rejects.toMatchObject({ name: 'InputError' });
  expect([hub.starts, readdirSync(cache)]).toEqual([[0], []]);
});

test('refuses a name with no hf:, and an --out that is the checkpoint’s own weights', async () => {
  await expect(convert('lab/t5')).rejects.toThrow('or hf:NAME');
  out = join(folder, 'model.safetensors');
  await expect(convert(folder)).rejects.toThrow('would overwrite');
});
