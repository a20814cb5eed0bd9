/** Whether a URL can be reached only from this machine. */
export function isLoopback(url: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/i.test(new URL(url).hostname);
}
