/** For tests and benchmarks: the Chinese-English pairs on which both systems are measured. */
import { realLines } from '../alignment/hansards';
import type { Pair, Part } from '../corpus/corpus';

export function tatoebaPairs(part: Part): Pair[] {
  const english = realLines(`tatoeba-zh-en/${part}.en`);
  return realLines(`tatoeba-zh-en/${part}.zh`).map((source, line) => ({ source, target: english[line] }));
}
