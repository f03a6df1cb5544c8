import type { ReactNode } from 'react';
import { LINK_METHODS } from '../../alignment/aligner';
import { messages } from '../../messages';
import { SelectField } from '../../ui/fields';
import { useChoice } from '../../state/link';

export function MethodSelect(): ReactNode {
  const [method, setMethod] = useChoice('method', LINK_METHODS);
  return (
    <SelectField
      label={messages.align.method}
      value={method}
      options={messages.align.methods}
      onChange={setMethod}
    />
  );
}
