/** The server's address, set in vite.config.js. */
declare const PARLOR_URL: string;
