import type { ReactNode } from 'react';
import { generatedNames } from '../corpus/generated/names';
import type { CorpusSource } from '../corpus/source';
import { messages } from '../messages';
import { OWN_CORPUS, useCorpusSource, useOwnCorpus } from './corpus';
import { SelectField } from './fields';
import { changeLink } from './link';

interface Props {
  label: string;
  disabled?: boolean;
  /** What to show instead of the current corpus, for a page whose work is tied to an earlier one. */
  source?: CorpusSource;
}

export function CorpusSelect({ label, disabled, source: shown }: Props): ReactNode {
  const current = useCorpusSource();
  const source = shown ?? current;
  const own = useOwnCorpus((state) => state.own);
  const options: Record<string, string> = { ...messages.generated.names };
  if (own) options[OWN_CORPUS] = own.files.map(({ name }) => name).join(' + ');
  return (
    <SelectField
      label={label}
      value={source.kind === 'generated' ? source.name : OWN_CORPUS}
      options={options}
      disabled={disabled}
      onChange={(corpus) => changeLink({ corpus: corpus === generatedNames[0] ? undefined : corpus })}
    />
  );
}
