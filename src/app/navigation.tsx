import type { ReactNode } from 'react';
import { messages } from '../messages';
import { Menu } from '../ui/menu';
import { PageLink } from '../ui/page-link';
import { routes, type Route } from './routes';

export function Navigation({ current }: { current?: Route }): ReactNode {
  const text = messages.ui.navigation;
  const inGroup = (group?: string): Route[] => routes.filter((route) => route.group === group);
  const marker = (route: Route): 'page' | undefined => (route === current ? 'page' : undefined);
  const entry = (route: Route): ReactNode => (
    <PageLink key={route.path} className="menu-item" to={route.path} aria-current={marker(route)}>
      {messages.pages[route.area].name}
      <span className="note">{messages.pages[route.area].title}</span>
    </PageLink>
  );
  return (
    <nav aria-label={text.label}>
      {inGroup(undefined).map((route) => (
        <PageLink key={route.path} className="tab" to={route.path} aria-current={marker(route)}>
          {messages.pages[route.area].name}
        </PageLink>
      ))}
      <Menu label={text.explore} className={current?.group ? 'tab current' : 'tab'}>
        {inGroup('first').map(entry)}
        <div className="page-groups">
          {Object.entries(text.groups).map(([group, name]) => (
            <div key={group}>
              <p className="note">{name}</p>
              {inGroup(group).map(entry)}
            </div>
          ))}
        </div>
      </Menu>
    </nav>
  );
}
