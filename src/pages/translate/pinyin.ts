import { useMemo } from 'react';
import { useResult } from '../../state/job';
import { isHan } from '../../text/script';

const loadLibrary = (): Promise<typeof import('pinyin-pro')> => import('pinyin-pro');

/** The pinyin of each word, read in the context of its sentence. Its dictionary loads only when wanted. */
export function usePinyin(words: string[], wanted: boolean): string[] | undefined {
  const { value: library } = useResult(wanted ? loadLibrary : undefined);
  return useMemo(() => {
    const syllables = library?.pinyin(words.join(''), { type: 'array' });
    return (
      syllables &&
      words.map((word) =>
        syllables
          .splice(0, [...word].length)
          .filter(() => isHan(word))
          .join(''),
      )
    );
  }, [library, words]);
}
