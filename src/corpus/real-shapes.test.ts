/** Files in the shapes that tools and shared tasks give them. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../base/arrays';
import { messages } from '../messages';
import { advising } from './choice-needed';
import { readScoredFiles } from './formats/sentences';
import { readPairs } from './read-pairs';
import { fileOf, zipOf } from './test-files';

const fixture = (name) => fileOf(name, readFileSync(new URL(`fixtures/files/${name}`, import.meta.url)));
const filesOf = (given) =>
  typeof given === 'string'
    ? given.split(' ').map(fixture)
    : Object.entries(given).map((file) => fileOf(...file));
const read = (given, options = {}) => readPairs(filesOf(given), options);
const pairsOf = async (...given) =>
  (await read(...given)).pairs.map(({ source, target }) => `${source}|${target}`);

const cards = ['le chat|the cat', 'le chien|the dog', 'il pleut|it rains'];
const german = ['Es regnet.|It rains.', 'Danke.|Thanks.', 'Komm her.|Come here.'];
const lines = (write) => german.map((pair, index) => `${write(...pair.split('|'), index)}\n`).join('');

it.each([
  [
    'stray-cr.fr stray-cr.en',
    {},
    [
      'Horaires. Venez tôt.|Hours. Come early.',
      'Le chat dort.|The cat sleeps.',
      'Il pleut.|It rains.',
      'Merci.|Thanks. Bye.',
    ],
  ],
  ['language-codes.tsv', {}, german],
  ['language-codes.tsv', { columns: ['3', '4'] }, german],
  [
    'news.de.sgm news.en.sgm',
    {},
    [
      'Der Zug kam wieder zu spät.|The train was late again.',
      'Niemand war sehr überrascht.|Nobody was very surprised.',
    ],
  ],
  ['anki-tags.txt', {}, [...cards, 'merci|thanks']],
  ['anki-tags.txt', { columns: ['1', '2'] }, [...cards, 'merci|thanks']],
  ['anki-html.txt', {}, [...cards, 'merci|thanks thank you']],
  [
    'line-break.tmx',
    {},
    [
      'Click here.|Hier klicken.',
      'line one line two|eins zwei',
      'Save the file then quit|Datei speichern dann beenden',
    ],
  ],
  ['srclang.tmx', {}, ['Open|Öffnen', 'Close|Schließen']],
  ['srclang.tmx', { columns: ['en', 'de'] }, ['Open|Öffnen', 'Close|Schließen']],
  [
    'numbered.en numbered.fr',
    {},
    [
      'the cat sleeps .|le chat dort .',
      'the dog sleeps .|le chien dort .',
      'the dog eats .|le chien mange .',
    ],
  ],
])('reads %s with %j, and skips nothing', async (names, options, pairs) => {
  expect(await pairsOf(names, options)).toEqual(pairs);
  expect((await read(names, options)).skipped).toEqual([]);
});

it.each([
  ['stray-cr.fr stray-cr.en', {}, 5, 'Merci.|Bye.'],
  ['language-codes.tsv', { columns: ['3', '4'] }, 2, 'Komm her.|Come here.'],
  ['no-translations.csv', {}, 3, 'fra|Il pleut.'],
  ['news.de.sgm news.en.sgm', {}, 8, '</srcset>|</refset>'],
  ['anki-tags.txt', { columns: ['1', '2'] }, 3, 'merci|thanks'],
  ['anki-html.txt', {}, 4, 'merci|thanks<br>thank you'],
  ['line-break.tmx', {}, 3, 'Save the filethen quit|Datei speicherndann beenden'],
  ['srclang.tmx', { columns: ['2', '3'] }, 2, 'Close|Schließen'],
])('reads %s as before with stored options of version 1', async (names, options, count, last) => {
  const pairs = await pairsOf(names, { version: 1, ...options });
  expect([pairs.length, pairs.at(-1)]).toEqual([count, last]);
});

const segs = (texts) => texts.map((text, index) => `<seg id="${index + 1}">${text}</seg>`).join('\n');
const [de, en] = [0, 1].map((side) => german.map((pair) => pair.split('|')[side]));
const dataset = `<?xml version="1.0"?>\n<dataset id="a"><collection id="general">
  <doc id="d1"><src lang="de"><p>${segs(de)}</p></src>
    <hyp system="X" lang="en">${segs(['x', 'y', 'z'])}</hyp>
    <ref lang="en" translator="A">${segs(en)}</ref><ref lang="en" translator="B">${segs(['Rain.'])}</ref></doc>
  <doc id="d2" testsuite="t"><src lang="de"><seg id="1">Ohne.</seg></src></doc></collection></dataset>`;
const sgml = (set, docs) =>
  `<${set}>\n${docs.map(([id, texts, system = 'ref']) => `<DOC sysid="${system}" docid=${id}>\n${segs(texts)}\n</DOC>`).join('\n')}\n</${set}>`;
const xliff1 = (body) =>
  `<xliff version="1.2"><file source-language="de" target-language="en-GB"><body>${body}</body></file></xliff>`;

it.each([
  ['a stray CR', { 'a.tsv': lines((a, b) => `${a.replace(' ', '\r')}\t${b}\r`) }],
  ['CR CR LF', { a: lines((a) => `${a}\r\r`), b: lines((_, b) => b) }],
  ['CR lines and a last LF', { a: `${de.join('\r')}\n`, b: en.join('\r') }],
  [
    'CR lines and LF in a cell',
    { 'a.csv': german.map((pair) => `"${pair.replace(' ', '\n').replace('|', '","')}"`).join('\r') },
  ],
  ['codes beside each side', { 'a.tsv': lines((a, b, n) => `${n}\tdeu\t${a}\t${n + 9}\teng\t${b}`) }],
  ['codes under headings', { 'a.csv': `l1,l2,source,target\n${lines((a, b) => `de-AT,en_US,${a},${b}`)}` }],
  ['topics and addresses', { 'a.tsv': lines((a, b, n) => `news\thttps://example.org/?p=${n}\t${a}\t${b}`) }],
  ['labels in JSON', { 'a.jsonl': lines((a, b) => JSON.stringify({ split: 'train', a, b })) }],
  ['a column that one row fills', { 'a.csv': lines((a, b, n) => `${a},${b},${n === 1 ? 'polite' : ''}`) }],
  [
    "all of Anki's columns",
    {
      'a.txt': `#separator:Pipe\n#html:true\n#guid column:1\n#deck column:2\n${lines(
        (a, b, n) =>
          `k;${'xyz'[n]}|My deck ${n}|<img src=a.png>{{c1::${a}::hint}}|<style>b{}</style><p>${b.replace('a', '&#97;')}</p>`,
      )}`,
    },
  ],
  [
    'ids in another order',
    { a: lines((a, _, n) => `s${n}\t${a}`), b: `s2\t${en[2]}\ns0\t${en[0]}\n\ns1\t${en[1]}` },
  ],
  ['a code that is mistyped', { 'a.tsv': lines((a, b, n) => `deu${n ? '' : '.'}\teng\t${a}\t${b}`) }],
  ['Anki notes with no directives', { 'a.txt': lines((a, b) => `${a} [sound:a.mp3]\t<b>${b}</b>`) }],
  [
    'Anki notes that a spreadsheet saved again',
    {
      'a.csv': `#separator:tab;;\n#tags column:3;;\n${lines((a, b, n) => `${a};<b>${b}</b>;week ${'abc'[n]}`)}`,
    },
  ],
  ['ids of their own', { a: lines((a, _, n) => `${n}\t${a}`), b: lines((_, b, n) => `${n + 70}\t${b}`) }],
  ['ids on one side', { a: lines((a, _, n) => `${n}\t${a}`), b: en.join('\n') }],
  [
    'ids in CSV',
    {
      'a.csv': `id,text\n${lines((a, _, n) => `${n},${a}`)}`,
      'b.csv': `ID,text\n${lines((_, b, n) => `${n},"${b}"`)}`,
    },
  ],
  ["WMT's XML", { 'a.xml': dataset }],
  [
    'SGML with its documents in another order',
    {
      a: sgml('srcset', [
        ['d1', de.slice(0, 2)],
        ['d2', de.slice(2)],
      ]),
      b: sgml('refset', [
        ['d2', en.slice(2)],
        ['d1', en.slice(0, 2)],
      ]),
    },
  ],
  ['SGML beside plain lines', { a: sgml('srcset', [['d', de]]), b: en.join('\n') }],
  [
    'mteval XML in a zip',
    {
      'a.zip': zipOf({
        'a.xml': `<?xml version="1.0"?><mteval>${sgml('srcset', [['d', de]])}</mteval>`,
        'b.xml': `<?xml version="1.0"?><mteval><!-- <seg>x</seg> -->${sgml('refset', [['d', en]])}</mteval>`,
      }),
    },
  ],
  [
    'XLIFF 1.2',
    {
      'a.xlf': xliff1(
        lines(
          (a, b) => `<trans-unit><source><g id="1">${a.replace(' ', '<x ctype="lb"/>')}</g></source>
            <target><bpt>&lt;b></bpt>${b.replace(' ', '<ph>&lt;br></ph>')}<ept>&lt;/b></ept></target><note>n</note>
            <alt-trans><source>x</source><target>y</target></alt-trans></trans-unit>`,
        ) + '<trans-unit><source>Neu</source><target state="new">Neu</target></trans-unit>',
      ),
    },
  ],
  [
    'XLIFF 1.2 with marked sentences',
    {
      'a.sdlxliff': xliff1(`<trans-unit><source>${de.join(' ')}</source>
        <seg-source>${lines((a, _, n) => `<mrk mtype="seg" mid="${n}">${a}</mrk>`)}</seg-source>
        <target>${lines((_, b, n) => `<mrk mtype="seg" mid="${n}"><mrk mtype="term">${b}</mrk></mrk>`)}</target></trans-unit>`),
    },
  ],
  [
    'XLIFF 2',
    {
      'a.xlf': `<?xml version="1.0"?><xliff version="2.0" srcLang="de" trgLang="en"><file id="f"><unit id="u">
        <mtc:matches><mtc:match><source>x</source><target>y</target></mtc:match></mtc:matches>
        <originalData><data id="d">&lt;br/></data></originalData>${lines(
          (a, b) => `<segment><source><pc id="1">${a.replace(' ', '<ph dataRef="d"/>')}</pc></source>
            <target>${b.replace(' ', '<ph type="fmt" subType="xlf:lb"/>')}<sc/><ec/></target></segment>
            <ignorable><source>-</source></ignorable>`,
        )}</unit></file></xliff>`,
    },
  ],
])('reads %s', async (_, files) => expect(await pairsOf(files)).toEqual(german));

it.each([
  ['numbers in words', '1\tone\n2\ttwo\n3\tthree', 3],
  ['words that look like language codes', 'de\tof\nen\tin\nes\tare', 3],
  ['a few sentences many times', 'Ja.\tYes.\t1\nNein.\tNo.\t2\n'.repeat(9), 18],
])('still reads %s', async (_, text, count) => expect(await pairsOf({ 'a.tsv': text })).toHaveLength(count));

it('lets a filled column win a name from an empty one', async () =>
  expect(
    await pairsOf({ 'a.csv': `en,de,en-US\n${lines((a, b) => `,${a},${b}`)}` }, { columns: ['de', 'en'] }),
  ).toEqual(german));

it.each([
  ['no-translations.csv', 'no translations'],
  ['numbered.en', 'no translations'],
  [{ 'a.tsv': lines((a) => `deu\t${a}`) }, 'no translations'],
  [{ 'a.tsv': lines((a, _, n) => `${a}\tCC-BY 2.0 #${n}`) }, 'no translations'],
  ['news.de.sgm', 'only one side'],
  [
    { a: lines((a, _, n) => `${n}\t${a}`), b: lines((_, b, n) => `${n + 1}\t${b}`) },
    '“0” is in a but not in b',
  ],
  [{ 'a.xml': dataset.slice(0, dataset.indexOf('Thanks.')) }, '“d1 2” of a.xml has no </seg>'],
  [{ 'a.xlf': xliff1('<trans-unit><source>Neu</source></trans-unit>') }, 'No line'],
])('refuses %j', (files, message) => expect(read(files)).rejects.toThrow(message));

it('names the encoding that a refused file declares', async () => {
  const declaring = (label) => ({
    'a.tmx': Buffer.from(String(fixture('srclang.tmx').bytes).replace('UTF-8', label), 'latin1'),
  });
  const refusal = (label) => read(declaring(label)).catch(advising(messages.corpus.advice.command));
  await expect(refusal('ISO-8859-1')).rejects.toThrow(
    'encoding is ISO-8859-1. Or add --encoding windows-1252.',
  );
  await expect(refusal('ISO-8859-4')).rejects.toThrow(/encoding is ISO-8859-4\.$/);
  await expect(refusal('UTF-8')).rejects.toThrow('such as --encoding gbk');
  expect(await pairsOf(declaring('ISO-8859-1'), { encoding: 'windows-1252' })).toContain('Open|Öffnen');
});

describe('files to be scored', () => {
  const scored = async (output, ...references) =>
    (
      await readScoredFiles(
        fileOf('out', output),
        references.map((text) => fileOf('ref', text)),
      )
    ).map(({ lines }) => lines);

  it("takes the output and every reference from WMT's XML", async () =>
    expect(await scored(dataset, dataset)).toEqual([['x', 'y', 'z'], en, ['Rain.', ...en.slice(1)]]));

  it('matches SGML by its ids, with bare and escaped marks', async () => {
    const output = sgml('tstset', [
      ['b', ['1 < 2']],
      ['a', ['R&D &amp; more']],
    ]);
    const references = sgml('refset', [
      ['a', ['a1'], 'one'],
      ['b', ['b1'], 'one'],
      ['a', ['a2'], 'two'],
      ['b', ['b2'], 'two'],
    ]);
    expect(await scored(output, references)).toEqual([
      ['1 < 2', 'R&D & more'],
      ['b1', 'a1'],
      ['b2', 'a2'],
    ]);
  });

  it.each([
    [dataset.replace(/<hyp[^]*hyp>/, ''), 'no system’s output'],
    [dataset.replace(/<hyp[^]*hyp>/, (hyp) => hyp + hyp.replace('"X"', '"Y"')), 'output of 2 systems'],
    [xliff1(''), 'translation memory'],
  ])('refuses output %#', (output, message) => expect(scored(output, dataset)).rejects.toThrow(message));
});

it('finds the place of each pair among the lines of its file', async () => {
  const text = range(5).map((index) => (index === 1 ? 'alone' : index === 3 ? '' : 'a\tb'));
  expect((await read({ a: text.join('\n') })).numbering).toEqual({ places: [0, 2, 4], placeCount: 5 });
});
