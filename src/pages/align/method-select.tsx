import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { SelectField } from '../../ui/fields';
import { useSetting } from '../../state/link';
import { alignLink } from '../../state/links/align';

export function MethodSelect(): ReactNode {
  const [method, setMethod] = useSetting(alignLink, 'method');
  return (
    <SelectField
      label={messages.align.method}
      value={method}
      options={messages.align.methods}
      onChange={setMethod}
    />
  );
}
