// The server and the site's build write outlines.js from the tiles of internal/show/picture.

declare const outlines: Record<string, { path: string, fill: { y: number, color: string }[] }[]>;
export default outlines;
