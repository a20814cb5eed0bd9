import '@fontsource-variable/inter/wght.css';
import './styles/tokens.css';
import './styles/reset.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { App } from './app';
import logo from './frame/logo.svg';
import { startFederation } from './remotes/load-remote';
import { shellQueryClient } from './session/query-client';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root');

document.querySelector('link[rel=icon]')?.setAttribute('href', logo);
startFederation(location.pathname);

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={shellQueryClient}>
      <BrowserRouter>
        <App />
      </BrowserRouter>
    </QueryClientProvider>
  </StrictMode>,
);
