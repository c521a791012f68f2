/** Where the API is. Parlor serves the app at /play/, one step below it, whatever the prefix. */
export const SERVER = (PARLOR_URL || new URL("..", location.href).href).replace(/\/$/, "");
