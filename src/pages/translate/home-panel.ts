import type { ModelSummary } from '../../neural/summary';
import type { FocusControl } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import type { ModelHandle } from '../../services/inference/models';
import type { TypedTranslation } from '../../services/inference/translate';

/** Each of the home page's four figures draws the same translation, and shares one focus. */
export interface HomePanelProps {
  model: ModelHandle;
  summary: ModelSummary;
  translation: TypedTranslation;
  glosses: Glosses;
  control: FocusControl;
}
