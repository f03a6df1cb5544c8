import type { ModelSummary } from '../../neural/summary';
import type { FocusControl } from '../../ui/focus';
import type { Glosses } from '../../ui/glosses';
import type { ModelHandle } from '../../workers/inference/models';
import type { TypedTranslation } from '../../workers/inference/translate';

/** Each of the home page's four figures draws the same translation, and shares one focus. */
export interface HomePanelProps {
  model: ModelHandle;
  summary: ModelSummary;
  translation: TypedTranslation;
  glosses: Glosses;
  control: FocusControl;
}
