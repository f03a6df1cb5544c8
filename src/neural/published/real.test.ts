/** Real T5 weights against `transformers`, both run now. Nothing of a published model is kept in the repository. */
import { readFileSync } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { beforeAll, describe, expect, it } from 'vitest';
import { folderAt, publishedFolder } from '../../../scripts/published-folder';
import { askTransformers, findPython } from '../../../scripts/programs';
import { realDataFolder, realDataPath } from '../../corpus/real-data';
import { tokensTo } from '../../search/trace';
import { startEngine } from '../engine';
import { idsOf, Translator } from '../translator';
import { withEnd } from '../translation';
import { readCheckpoint } from './checkpoint';
import { convertWeights } from './convert';
import { tokenizersOf } from './open';
import { largestGaps, oddLines, traceLikeOracle } from './testing';

const PREFIX = 'translate English to German: ';
const lines = (file) => readFileSync(realDataPath(file), 'utf8').trim().split('\n');

describe.skipIf(!realDataFolder || !findPython())(
  't5-small needs ATTENTION_LAB_DATA and ATTENTION_LAB_PYTHON',
  () => {
    let path, checkpoint, translator, request, answer;
    beforeAll(async () => {
      path = await publishedFolder('google-t5/t5-small');
      const [english, french, chinese] = ['fr-en/test.en', 'fr-en/test.fr', 'zh-en/test.zh'].map((file) =>
        lines(`tatoeba-${file}`),
      );
      const sentences = english.slice(0, 200).map((line) => PREFIX + line);
      request = {
        lines: oddLines([...english.slice(0, 901), ...french.slice(0, 900), ...chinese.slice(0, 200)], 2000),
        sentences,
        // The long one has distances in every bucket and beyond the last.
        traced: [sentences[0], PREFIX + english.slice(0, 15).join(' ')],
      };
      answer = askTransformers(path, request);
      checkpoint = await readCheckpoint(folderAt(path));
      translator = await Translator.open(await startEngine('simd'), await convertWeights(checkpoint, 'F32'));
      return () => translator.network.dispose();
    });

    const publishedIds = (tokens, ids = checkpoint.ids.source) => idsOf(withEnd(tokens)).map((id) => ids[id]);

    it('writes the same greedy output for 200 sentences', async () => {
      const outputs = [];
      for (let at = 0; at < 200; at += 25) {
        const sources = request.sentences
          .slice(at, at + 25)
          .map((text) => translator.tokenize('source', text));
        for (const search of await translator.searchAll(sources, {}))
          outputs.push(tokensTo(search, search.winner).map((id) => checkpoint.ids.target[id]));
      }
      expect(outputs).toEqual((await answer).greedy);
    });

    it('gives the same ids for 2,000 lines, half of them with odd text', async () => {
      const { ids } = await answer;
      const cut = request.lines.map((line) => [line, publishedIds(translator.sourceTokenizer.encode(line))]);
      expect(cut).toEqual(request.lines.map((line, at) => [line, ids[at]]));
    });

    it('gives every log probability and attention weight within 1e-3', async () => {
      for (const [at, { target, numbers }] of (await answer).traces.entries()) {
        const actual = await traceLikeOracle(translator, checkpoint.ids.target, request.traced[at], target);
        for (const [name, gap] of Object.entries(largestGaps(actual, numbers)))
          expect(gap, name).toBeLessThan(1e-3);
      }
    });

    it('cuts those lines as SentencePiece does, when its pieces serve a Marian model', async () => {
      const folder = await mkdtemp(`${tmpdir()}/marian-`);
      const tiny = 'src/neural/published/fixtures/marian';
      const pieces = checkpoint.description.unigrams[0].pieces.slice(3, 32_000);
      const vocabulary = ['</s>', '<unk>', ...pieces, '<pad>'];
      const last = vocabulary.length - 1;
      const config = JSON.parse(readFileSync(`${tiny}/config.json`, 'utf8'));
      const files = {
        'source.spm': readFileSync(`${path}/spiece.model`),
        'target.spm': readFileSync(`${path}/spiece.model`),
        'vocab.json': JSON.stringify(Object.fromEntries(vocabulary.map((piece, id) => [piece, id]))),
        'tokenizer_config.json': '{}',
        'config.json': JSON.stringify({
          ...config,
          vocab_size: last + 1,
          pad_token_id: last,
          decoder_start_token_id: last,
        }),
      };
      for (const [name, bytes] of Object.entries(files)) await writeFile(`${folder}/${name}`, bytes);
      const { ids } = await askTransformers(folder, { lines: request.lines });
      const marian = await readCheckpoint(folderAt(folder));
      const [source] = await tokenizersOf(marian.description);
      const cut = request.lines.map((line) => [line, publishedIds(source.encode(line), marian.ids.source)]);
      expect(cut).toEqual(request.lines.map((line, at) => [line, ids[at]]));
    });
  },
);
