// Other sites may share this origin, copies of this one among them, so a name says whose it is.
export const SITE_PATH = new URL(".", location.href).pathname;

/** The files of a release, from which the service worker serves. */
export const SITE_CACHE = `pygames-site ${SITE_PATH}`;
