/**
 * A part of the page, as the build packed it. The page and the worker both use this.
 * @param {string} base64 of gzip
 * @param {string} type
 */
function unpack(base64, type) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Response(bytes).body;
  return new Response(stream && stream.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });
}
