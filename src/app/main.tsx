import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/theme.css';
import '../ui/controls.css';
import { followLink } from '../ui/link';
import { Shell } from './shell';
import { restoreTheme } from './theme-button';

restoreTheme();
followLink();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Shell />
  </StrictMode>,
);
