import { useState } from 'react';
import './motion.css';

/**
 * A figure's class while it plays the move to `frame` from the one before, or starts again. It opens, goes back and jumps
 * without motion.
 * The marks are drawn whole at once, and the style sheet only uncovers them, so nothing waits for a move to end.
 */
export function useMotion(frame: number): 'moving' | undefined {
  const [shown, setShown] = useState({ frame, advanced: false });
  if (shown.frame !== frame)
    setShown({ frame, advanced: frame === shown.frame + 1 || (frame === 0 && shown.frame > 1) });
  return shown.advanced ? 'moving' : undefined;
}
