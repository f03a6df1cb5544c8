/** Vitest's global set-up. Its last lines say why tests were skipped. */
import { realDataFolder } from '../src/corpus/real-data';
import { findNaga, findPython, hasCCompiler } from './programs';

export function teardown(): void {
  if (!realDataFolder)
    console.log('The tests on real corpora were skipped, because ATTENTION_LAB_DATA is not set.');
  if (!findPython())
    console.log('The tests against transformers were skipped, because ATTENTION_LAB_PYTHON is not set.');
  if (!hasCCompiler())
    console.log('The tests of train --native were skipped, because there is no C compiler.');
  if (!findNaga())
    console.log('The shaders were not checked in naga, which `cargo install naga-cli` installs.');
}
