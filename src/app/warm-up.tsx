import { useWorkbench } from '../pages/statistical/use-workbench';

/** Draws nothing. While the built-in lecture's first view is up, it trains the system that the next views show. */
export function WarmUp(): null {
  useWorkbench();
  return null;
}
