import { expect, it } from 'vitest';
import { CONTENT_SECURITY_POLICY, MIRRORS } from '../../base/security-policy';
import { readEndpoint, readMirror, readName } from './names';

it.each([
  [' owner/opus-mt-de-ZH_x.1 ', 'owner/opus-mt-de-ZH_x.1'],
  ['hf:owner/model', 'owner/model'],
  ['t5-small', 't5-small'],
  ['owner/model/', 'owner/model'],
  ['owner/model@main', 'owner/model'],
  ['owner/model@refs/pr/3', 'owner/model@refs/pr/3'],
  ['https://huggingface.co/owner/model', 'owner/model'],
  ['https://huggingface.co/t5-small', 't5-small'],
  ['huggingface.co/owner/model/?text=Hi#usage', 'owner/model'],
  ['https://hf.co/owner/model/tree/main', 'owner/model'],
  ['https://hf-mirror.com/owner/model/discussions/4', 'owner/model'],
  ['https://huggingface.co/owner/model/blob/v1.0/config.json', 'owner/model@v1.0'],
  ['https://huggingface.co/owner/model/tree/refs%2Fpr%2F3', 'owner/model@refs/pr/3'],
  ['http://lab.example/hub/owner/model/resolve/main/config.json', 'owner/model'],
])('reads the name in %s', (typed, name) => {
  expect(readName(typed, 'http://lab.example/hub')).toBe(name);
});

it.each([
  ['', 'Give the name'],
  ['two words', 'not the name'],
  ['../model', 'not the name'],
  ['owner/model@..', 'not the name'],
  ['a/b/c', 'not the name'],
  ['https://huggingface.co/datasets/owner/data', 'not the name'],
  ['https://huggingface.co.example/owner/model', 'not on Hugging Face'],
])('refuses the name “%s”', (typed, cause) => {
  expect(() => readName(typed)).toThrow(cause);
});

const PAGE = 'https://lab.example/course/#/search';

it.each([
  ['', 'https://huggingface.co'],
  ['hf-mirror.com/', 'https://hf-mirror.com'],
  ['/hub/', 'https://lab.example/hub'],
  ['./models', 'https://lab.example/course/models'],
])('takes the mirror “%s” in a page', (typed, endpoint) => {
  expect(readMirror(typed, PAGE)).toBe(endpoint);
});

it('refuses in a page a mirror that only the command can use', () => {
  expect(readEndpoint('http://mirror.example:8080/')).toBe('http://mirror.example:8080');
  expect(() => readMirror('http://mirror.example:8080/', PAGE)).toThrow(
    'not let it call mirror.example:8080',
  );
});

it.each(['ftp://mirror.example', 'two words', 'https://me:secret@mirror.example', '/hub'])(
  'refuses the endpoint %s',
  (typed) => expect(() => readEndpoint(typed)).toThrow('not the address of a mirror'),
);

it('has a policy that allows the hub’s redirects and each mirror, but not every host', () => {
  const allowed = /connect-src ([^;]+)/.exec(CONTENT_SECURITY_POLICY)[1].split(' ');
  expect(allowed).toEqual(
    expect.arrayContaining(['https://*.hf.co', 'https://*.huggingface.co', ...MIRRORS]),
  );
  expect(allowed.filter((source) => !/^('self'|https:\/\/(\*\.)?\w[\w.-]+\.\w+)$/.test(source))).toEqual([]);
});
