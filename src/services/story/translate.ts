/** One sentence through one generation. The networks decode greedily, as on the pages that they lead to. */
import { openHiero, type Hiero } from '../../statistical/hiero/hiero';
import type { SystemOf } from '../../statistical/system';
import { translateBy } from '../../statistical/word/stages';
import { openWordSystem } from '../../statistical/word/system';
import type { WordSystem } from '../../statistical/word/translator';
import { simplifyFor } from '../../text/traditional';
import { latest } from '../latest';
import { readSavedSystem, type SavedSystem } from '../systems/saved';
import type { Generation } from './generations';

export interface Told {
  text: string;
  /** The sentence in Simplified characters. */
  read: string;
  /** As a statistical system cuts it. */
  words?: string[];
}

const [heldWords, heldHiero] = [latest<WordSystem>(), latest<Hiero>()];

const openWords = async (saved: SavedSystem): Promise<WordSystem> =>
  openWordSystem(((await readSavedSystem(saved)) as SystemOf<'word'>).data);

const openGrammar = async (saved: SavedSystem): Promise<Hiero> =>
  openHiero(((await readSavedSystem(saved)) as SystemOf<'hiero'>).data);

async function bySystem(
  system: WordSystem | Hiero,
  typed: string,
  run: (read: string) => string,
): Promise<Told> {
  const read = await simplifyFor(system.data.source.words, typed);
  return { read, text: run(read), words: system.source.read(read).typed };
}

/** `from` is the generation's system or model. */
export async function translate(generation: Generation, from: SavedSystem, typed: string): Promise<Told> {
  if (generation === 'dictionary' || generation === 'channel') {
    const system = await heldWords(from.id, () => openWords(from));
    return bySystem(system, typed, (read) =>
      translateBy(generation === 'channel' ? 'channel' : 'words', system, read),
    );
  }
  if (generation === 'hiero') {
    const system = await heldHiero(from.id, () => openGrammar(from));
    return bySystem(system, typed, (read) => system.translate(read));
  }
  // Only the networks' worker loads TensorFlow.js.
  const [translator, read] = await (await import('../inference/models')).openFor(from, typed);
  return { read, text: (await translator.translate(read)).text };
}
