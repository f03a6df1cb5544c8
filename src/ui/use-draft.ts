import { useState } from 'react';

/** What the user has typed over `value`, until `value` changes or the draft is set to undefined. */
export function useDraft(value: string): [shown: string, setDraft: (text: string | undefined) => void] {
  const [draft, setDraft] = useState<{ over: string; text: string | undefined }>();
  return [
    (draft?.over === value ? draft.text : undefined) ?? value,
    (text) => setDraft({ over: value, text }),
  ];
}
