/** Writes the hashes of the shipped models' dev and test pairs. Needs ATTENTION_LAB_DATA. */
import { writeFileSync } from 'node:fs';
import { readPairs } from '../src/corpus/read-pairs';
import { readRealData } from '../src/corpus/real-data';
import { hashOfPair, type HeldOutHashes } from '../src/corpus/shipped-split';
import { simplify } from '../src/corpus/sides';

const pairsOf = async (...paths: string[]) =>
  (await readPairs(paths.map((name) => ({ name, bytes: readRealData(name) })))).pairs;

async function hashesOf(language: string, download: string): Promise<HeldOutHashes> {
  const written = await pairsOf(`downloads/${download}`);
  const simplified = await simplify(written);
  const asWritten = new Map(simplified.map((pair, index) => [hashOfPair(pair), hashOfPair(written[index])]));

  async function listOf(part: string): Promise<string> {
    const stem = `tatoeba-${language}-en/${part}`;
    const spellings = (await pairsOf(`${stem}.${language}`, `${stem}.en`)).map((pair) => {
      const hash = hashOfPair(pair);
      if (!asWritten.has(hash)) throw new Error(`${download} lacks a pair of ${stem}.`);
      return [...new Set([hash, asWritten.get(hash)!])].map((each) => each.toString(36)).join('/');
    });
    return spellings.join(' ');
  }
  return { dev: await listOf('dev'), test: await listOf('test') };
}

const hashes = { 'zh-en': await hashesOf('zh', 'cmn.txt'), 'fr-en': await hashesOf('fr', 'fra-eng.zip') };
writeFileSync('src/corpus/shipped-held-out.json', `${JSON.stringify(hashes, null, 2)}\n`);
