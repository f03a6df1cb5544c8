import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { useCatchingUp } from '../../state/first-answers';
import { Progress } from '../../ui/progress';
import './catching-up.css';

/** A page opens before its model has loaded, so a quick user's first change can take a while. This says why. */
export function CatchingUp(): ReactNode {
  return (
    useCatchingUp() > 0 && (
      <div className="catching-up screen-only" data-catching-up>
        <Progress label={messages.loading.catchingUp} />
      </div>
    )
  );
}
