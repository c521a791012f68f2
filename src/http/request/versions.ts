// A proxy that compresses a reply weakens its ETag, or adds the coding, as in "1-gzip".
const TAG = /^\s*(?:W\/)?"?(\d+)(?:-(?:gzip|zstd|br|deflate))*"?\s*$/;

/** The versions that an `If-Match` header allows; undefined for any. */
export function parseIfMatch(header: string | undefined): number[] | undefined {
  if (header === undefined || header.trim() === "*") return undefined;
  return header.split(",").map((tag) => Number(TAG.exec(tag)?.[1]));
}
