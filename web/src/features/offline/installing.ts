// Putting the site on a home screen.

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Safari on a phone or a tablet, which installs only from its own Share menu. */
export const isInstalledBySharing = "standalone" in navigator && navigator.maxTouchPoints > 0;

/** Safari, and every browser on an iPhone, erases a site after seven days without a visit. */
export const erasesSites = /^Apple/.test(navigator.vendor);

/** The browser's own offer to install, once it has made one. */
export const installOffer = new Promise<{ prompt(): void }>((resolve) => {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    resolve(offer as Event & { prompt(): void });
  });
});
