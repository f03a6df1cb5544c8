import type { ReactNode } from 'react';

/** A hint, or with `error` a fault. Draws nothing when it has nothing to say. */
export function Notice({ error, children }: { error?: boolean; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div className="notice" role={error ? 'alert' : 'status'}>
      {children}
    </div>
  );
}
