/** The server's address, set in vite.config.js. Empty for the Parlor that serves the app. */
declare const PARLOR_URL: string;
