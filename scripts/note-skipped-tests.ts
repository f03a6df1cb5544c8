/** Vitest's global set-up. Its last lines say why tests were skipped. */
import { realDataFolder } from '../src/corpus/real-data';

export function teardown(): void {
  if (!realDataFolder)
    console.log('The tests on real corpora were skipped, because ATTENTION_LAB_DATA is not set.');
}
