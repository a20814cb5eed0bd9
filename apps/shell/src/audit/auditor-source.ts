import { answer, apiWithToken, type ApiError } from '@chalkpost/api-client';
import { exportRoute, type Source } from '../history/source';

/** Long enough for the download to start. */
const cookieSeconds = 60;

export function auditorSource(token: string, onRefused: (error: ApiError) => void): Source {
  const api = apiWithToken(token, onRefused);

  // A download cannot carry a header, and a URL would put the token in logs. So it goes as a cookie.
  async function prepareExport() {
    const { auditorLink } = await answer(api.GET('/history/access'));
    const secure = location.protocol === 'https:' ? '; Secure' : '';
    document.cookie = `chalkpost-auditor=${token}; Path=${exportRoute}; Max-Age=${cookieSeconds}; SameSite=Strict${secure}`;
    return `${exportRoute}?auditorLink=${auditorLink?.id}`;
  }

  return { api, prepareExport };
}
