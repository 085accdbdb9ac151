/** Browsers offer them only on a secure page, and refuse them at a bare IP address. */
export const canUsePasskeys = () =>
  "PublicKeyCredential" in window && !/^[\d.]+$|:/.test(location.hostname);
