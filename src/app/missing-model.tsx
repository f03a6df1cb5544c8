import type { ReactNode } from 'react';
import { messages } from '../messages';
import { FileButton } from '../ui/files';
import { changeLink, useParameter } from '../state/link';
import { addModel, useModels } from '../state/models';
import { Notice } from '../ui/notice';

/** The file takes the missing model's place, and the rest of the view stays as it was sent. */
async function supply(parameter: string, file: File): Promise<void> {
  try {
    changeLink({ [parameter]: (await addModel(file.name, file)).id }, 'replace');
    useModels.setState({ error: undefined });
  } catch (error) {
    useModels.setState({ error: (error as Error).message });
  }
}

/** Says so when a parameter of the link names a model that exists only in its sender's browser. */
export function MissingModel({ parameter }: { parameter: 'model' | 'other' }): ReactNode {
  const text = messages.figures.sharing;
  const id = useParameter(parameter);
  const isMissing = useModels(({ models }) => id !== undefined && !models.some((model) => model.id === id));
  return (
    isMissing && (
      <div className="stays" data-testid="missing-model">
        <Notice>
          <div className="row">
            <p>
              {parameter === 'model' ? messages.ui.model.missing : text.missingSecond} {text.ask}
            </p>
            <FileButton label={text.open} onFiles={([file]) => void supply(parameter, file)} />
          </div>
        </Notice>
      </div>
    )
  );
}
