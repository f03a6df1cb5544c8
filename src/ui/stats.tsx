import type { ReactNode } from 'react';

/** A row of headline numbers. `id` becomes `data-stat`, for tests. */
export function Stats({ items }: { items: { id: string; label: string; value: string }[] }): ReactNode {
  return (
    <dl className="stats">
      {items.map(({ id, label, value }) => (
        <div key={id}>
          <dt>{label}</dt>
          <dd data-stat={id}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
