/** Adds the headers for cross-origin isolation, on a static host that cannot send them. It stores nothing. */
import { ISOLATION_HEADERS } from '../base/security-policy';

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

async function isolated(request: Request): Promise<Response> {
  const response = await fetch(request);
  // A redirect is opaque, and the page that it leads to comes through here again.
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(ISOLATION_HEADERS)) headers.set(name, value);
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}

self.addEventListener('fetch', (event) => {
  const { request } = event as FetchEvent;
  // Only pages and workers need the headers, and a worker's imports count as scripts or workers.
  if (['document', 'worker', 'script'].includes(request.destination))
    (event as FetchEvent).respondWith(isolated(request));
});
