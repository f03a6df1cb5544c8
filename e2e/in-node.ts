/** Runs models in Node, to compare a page with. A second engine would end the first, so a process's tests share one. */
import { readFileSync } from 'node:fs';
import { startSimdEngine } from '../src/cli/simd-engine';
import { openModelFile } from '../src/neural/model-file';
import { isShipped, shippedPath } from '../src/neural/shipped';
import { Translator } from '../src/neural/translator';

let engine;
const opened = new Map();

export const engineInNode = () => (engine ??= startSimdEngine());

/** Takes a shipped model's name, the path of a model file, or a model that has been read. */
export async function translatorOf(model) {
  if (typeof model !== 'string') return Translator.open(await engineInNode(), model);
  const path = isShipped(model) ? `public/${shippedPath(model)}` : model;
  if (!opened.has(path)) opened.set(path, translatorOf(openModelFile(readFileSync(path), path)));
  return opened.get(path);
}
