/** The test set of a comparison: a corpus's, or the model-written one in some direction. */
import type { ReactNode } from 'react';
import { directions } from '../../corpus/room/directions';
import { english, messages } from '../../messages';
import { corpusId, useCorpusSource } from '../../state/corpus';
import { useLinked } from '../../state/link';
import { compareLink } from '../../state/links/compare';
import { SelectField } from '../../ui/fields';
import { bundledOptions } from '../shared/bundled-group';
import { corpusChange, useCorpusNames } from '../shared/corpus-select';

/** By the name that a report or a note keeps. */
export const isWrittenSet = (name: string): boolean =>
  Object.values(english.errors.written.names).includes(name);

export function TestSetSelect(): ReactNode {
  const written = useLinked(compareLink, 'written');
  const corpus = corpusId(useCorpusSource())!;
  // Two generated corpora have the names of directions.
  const idOf = (direction: string): string => `written:${direction}`;
  const names = directions.map((each) => [idOf(each), messages.errors.written.names[each]]);
  const choose = (id: string): void => {
    const direction = directions.find((each) => idOf(each) === id);
    compareLink.change({ written: direction, ...(!direction && corpusChange(id)) });
  };
  return (
    <SelectField<string>
      label={messages.compare.systems.testSet}
      value={written ? idOf(written) : corpus}
      options={{ ...useCorpusNames(), ...Object.fromEntries(names) }}
      group={bundledOptions()}
      onChange={choose}
    />
  );
}
