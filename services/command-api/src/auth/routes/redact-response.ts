interface Body {
  code?: string;
  token?: unknown;
  session?: { token?: unknown };
}

/** Runs better-auth's handler, and removes from its response what would reveal a session's token or whether an address has an account. */
export async function handleAndRedact(
  handle: (request: Request) => Promise<Response>,
  request: Request,
): Promise<Response> {
  const route = new URL(request.url).pathname.replace('/api/auth', '');
  let response = await handle(request.clone());
  // Of two sign-ups at once with a new address, one fails. Tried again, it gets the same response as any repeated one.
  if (route === '/sign-up/email' && response.status === 422) response = await handle(request);

  const { status, headers } = response;
  const text = await response.clone().text();
  if (!text || !headers.get('content-type')?.includes('json') || route === '/token') return response;
  const body = JSON.parse(text) as Body | null;

  // Anyone could sign up with an address and then sign in: "not confirmed" would mean that it had been free.
  if (route === '/sign-in/email' && body?.code === 'EMAIL_NOT_VERIFIED') {
    const refusal = { message: 'Invalid email or password', code: 'INVALID_EMAIL_OR_PASSWORD' };
    return Response.json(refusal, { status: 401, headers });
  }
  // The token belongs in the cookie alone, where no script can read it.
  delete body?.token;
  delete body?.session?.token;
  return Response.json(body, { status, headers });
}
