import { useCallback, type ReactNode } from 'react';
import { messages } from '../../messages';
import type { ModelHandle } from '../../services/inference/models';
import { allExamples } from '../../state/examples';
import { useInference, type Inference } from '../../state/inference';
import { Notice } from '../../ui/notice';

/** Shows the Simplified sentence that was read in place of a Traditional one, if there is one. */
export function SimplifiedNotice({ read }: { read?: string }): ReactNode {
  return (
    read && (
      <Notice>
        <span data-testid="simplified-notice">
          {messages.translate.simplified}{' '}
          <bdi className="source" lang="zh-Hans">
            {read}
          </bdi>
        </span>
      </Notice>
    )
  );
}

/** Asks the model what it reads. An example needs no asking, so its page may still open without the model. */
export function ReadAsNotice({
  model,
  sentence = '',
}: {
  model?: ModelHandle;
  sentence?: string;
}): ReactNode {
  const mayChange = /\p{sc=Han}/u.test(sentence) && !allExamples.some(({ source }) => source === sentence);
  const ask = useCallback((api: Inference) => api.simplified(model!, sentence), [model, sentence]);
  return <SimplifiedNotice read={useInference(model && mayChange ? ask : undefined).value} />;
}
